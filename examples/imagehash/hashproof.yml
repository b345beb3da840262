# Python's imagehash, as a command. `plain` fails: it ignores EXIF orientation and alpha, and reads 16-bit grey as white.
#   pip install -r examples/imagehash/requirements.txt
#   hashproof run examples/imagehash/hashproof.yml
fixtures: ../../fixtures/photos

hashers:
  plain:
    type: command
    command: [python, hash.py]
    depends-on: [hash.py, requirements.txt]
    threshold: 0.76
  as-shown:
    type: command
    command: [python, hash.py, --as-shown]
    depends-on: [hash.py, requirements.txt]
    threshold: 0.76

tests:
  - preset: file-formats
    expect: { match-rate: 1 }
