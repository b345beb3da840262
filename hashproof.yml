# hashproof on its own photos: two classic hashes and a small neural one.
fixtures: fixtures/photos

hashers:
  pdq: { type: pdq }
  phash: { type: phash }
  mobilenet:
    type: onnx
    model: fixtures/models/mobilenetv3-small.onnx
    input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] }
    center: true
    projection: { bits: 96 }
    threshold: 0.75

tests:
  - name: Recompression
    transform: { jpeg: { quality: [90, 60] } }
    expect: { min-similarity: 0.75, match-rate: 0.95 }
  - name: Thumbnail
    transform:
      - resize: { scale: 0.5 }
      - jpeg: { quality: 75 }
    expect: { match-rate: 0.8 }
  - name: Exposure
    transform: { brightness: { factor: [0.8, 1.2] } }
    expect: { mean-similarity: 0.9 }
  - name: Reframing
    transform: { crop: { amount: 0.1 } }
    hashers: [mobilenet]
    expect: { match-rate: 0.9 }
  - name: A mirror image is another picture
    transform: flip
    hashers: [pdq]
    expect: { max-similarity: 0.7 }
  - transform: { rotate: { degrees: 5 } }
  - transform: { gaussian-noise: { sigma: 0.05 } }
