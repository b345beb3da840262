name: hashproof

on: pull_request

permissions:
  contents: read

jobs:
  hashproof:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false
      - run: go build -o gridhash main.go && go build -o base/gridhash base/main.go
      - uses: OWNER/hashproof@v1
        with:
          baseline: base
