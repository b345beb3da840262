# A DINOv2 embedding from transformers, as a command.
#   pip install -r examples/transformers/requirements.txt
#   hashproof run examples/transformers/hashproof.yml
fixtures: ../../fixtures/photos

hashers:
  dino:
    type: command
    command: [python, embed.py]
    depends-on: [embed.py, requirements.txt]
    threshold: 0.8

tests:
  - transform: { jpeg: { quality: 75 } }
    expect: { match-rate: 0.9 }
  - transform: { crop: { amount: 0.1 } }
  - transform: flip
