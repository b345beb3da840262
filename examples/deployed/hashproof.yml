# A matching system as it is deployed, beside its parts.
fixtures: ../../fixtures/photos

hashers:
  pdq-untrimmed: { type: pdq }
  pdq: { type: pdq, preprocess: [trim], min-quality: 50 }
  mobilenet:
    type: onnx
    model: ../../fixtures/models/mobilenetv3-small.onnx
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    threshold: 0.8
  either: { type: any, of: [pdq, mobilenet] }

tests:
  - name: Letterbox
    transform: [{ pad: { amount: 0.2 } }, { jpeg: { quality: 80 } }]
  - name: Crop
    transform: { crop: { amount: 0.2 } }
  - name: Heavy JPEG
    transform: { jpeg: { quality: 10 } }
