fixtures: ../../../fixtures/photos
hashers:
  neural:
    type: onnx
    model: ../../../fixtures/models/mobilenetv3-small.onnx
    version: float32
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    center: true
    projection: { bits: 96 }
    threshold: 0.8
tests:
  - transform: { jpeg: { quality: [75, 30] } }
  - transform: { resize: { scale: 0.5 } }
  - transform: { crop: { amount: 0.1 } }
  - transform: { brightness: { factor: 1.3 } }
