fixtures: ../../fixtures/photos
hashers:
  pdq: { type: pdq }
  phash: { type: phash, max-distance: 6 }
  neural:
    type: onnx
    model: ../../fixtures/models/mobilenetv3-small.onnx
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    threshold: 0.97
tests:
  - transform: { jpeg: { quality: 75 } }
    hashers: [pdq, phash]
    expect: { match-rate: 0.9 }
databases:
  reported:
    file: reported.csv
    hasher: pdq
    id-column: case
    expect: { max-hit-rate: 0.05 }
  blocked:
    file: blocked.txt
    hasher: phash
    expect: { max-hits: 0, max-duplicates: 0, max-flat: 0 }
  gallery:
    file: gallery.npy
    hasher: neural
    expect: { max-hits: 0 }
