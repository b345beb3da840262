# A ResNet-18 embedding from timm, as a command.
#   pip install -r examples/pytorch/requirements.txt
#   hashproof run examples/pytorch/hashproof.yml
fixtures: ../../fixtures/photos

hashers:
  resnet:
    type: command
    command: [python, embed.py]
    depends-on: [embed.py, requirements.txt]
    threshold: 0.9

tests:
  - transform: { jpeg: { quality: 75 } }
    expect: { match-rate: 0.9 }
  - transform: { crop: { amount: 0.1 } }
  - transform: flip
