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
