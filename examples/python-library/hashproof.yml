fixtures: photos
setup:
  - python3 -m venv .venv
  - .venv/bin/python -m pip install .
hashers:
  gradient:
    type: command
    command: [.venv/bin/python, hash.py]
tests:
  - transform: { jpeg: { quality: 60 } }
