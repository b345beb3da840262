fixtures: photos
setup: [npm ci]
hashers:
  mean:
    type: module
    path: index.js
    export: meanHash
    input: file
    threshold: 0.95
tests:
  - transform: { jpeg: { quality: 60 } }
