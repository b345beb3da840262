fixtures: photos
setup: [sh fetch-model.sh]
hashers:
  neural:
    type: onnx
    model: model.onnx # not in git; fetch-model.sh brings it
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    center: true
    projection: { bits: 96 }
tests:
  - transform: { jpeg: { quality: 60 } }
