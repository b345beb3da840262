fixtures: photos
hashers:
  grid:
    type: command
    command: [./gridhash] # not in git; `go build -o gridhash main.go` makes it
    depends-on: []
    threshold: 0.95
tests:
  - transform: { jpeg: { quality: 60 } }
