# Compares each push to main, and each night's model, with the last run that passed. Use it beside basic.yml.
# Replace OWNER by the account that hosts hashproof, and v1 by a commit to pin it.
name: hashproof history

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Kinds of failure to accept, which makes this run the new baseline

permissions:
  contents: read

jobs:
  hashproof:
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the history branch
      pull-requests: read # for the labels of the pull requests that a push merged
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/hashproof@v1 # zizmor: ignore[unpinned-uses]
        with:
          history-branch: hashproof-history
          accept: ${{ inputs.accept }}
          comment: never
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() }}
        with:
          name: hashproof-report
          path: hashproof-results/report.html
          overwrite: true
