# imagehash's crop_resistant_hash, which gives one hash for each segment of an image, with its own rule for comparing.
#   pip install -r examples/crop-resistant/requirements.txt
#   hashproof run examples/crop-resistant/hashproof.yml
fixtures: ../../fixtures/photos

hashers:
  segments:
    type: command
    command: [python, hash.py]
    compare: similarity.mjs
    depends-on: [hash.py, requirements.txt]
    threshold: 0.001 # any score above 0, as imagehash's `matches` needs only one segment

tests:
  - transform: { crop: { amount: 0.2 } }

distinct: false # one matching segment is a loose rule: the report counts its false matches
