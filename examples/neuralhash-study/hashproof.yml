# The NeuralHash study on the bundled photos. docs/neuralhash-study.md has the results.
fixtures: ../../fixtures/photos
decode: stored

hashers:
  # For Apple's model, run `hashproof import neuralhash --out apple` here, and make this entry:
  # neuralhash: { type: neuralhash, model: apple/model.onnx, seed: apple/neuralhash_128x96_seed1.dat }
  mobilenet:
    type: onnx
    model: ../../fixtures/models/mobilenetv3-small.onnx
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    center: true
    projection: { bits: 96 }
  pdq: { type: pdq }
  phash: { type: phash }

tests:
  - preset: neuralhash-study
