fixtures: photos
setup: [go build -o gridhash ./cmd/gridhash]
hashers:
  grid:
    type: command
    command: [./gridhash]
    threshold: 0.95
tests:
  - transform: { jpeg: { quality: 60 } }
