# The same study on a larger model, which export-dinov2.py makes.
fixtures: ../../fixtures/photos
decode: stored

hashers:
  dinov2:
    type: onnx
    model: dinov2-small.onnx
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    center: true
    projection: { bits: 96 }

tests:
  - preset: neuralhash-study
