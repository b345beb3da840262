# Runs hashproof.yml on each pull request, compares it with the base commit, and comments.
# Replace OWNER by the account that hosts hashproof, and v1 by a commit to pin it.
name: hashproof

on:
  pull_request:
  merge_group:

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
      - uses: OWNER/hashproof@v1 # zizmor: ignore[unpinned-uses]
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() }}
        with:
          name: hashproof-report
          path: hashproof-results/report.html
          overwrite: true
