# Spreads the images over four jobs, and judges them together.
# For a private run, give both hashproof steps the same secret as `private-key`.
# Replace OWNER by the account that hosts hashproof, and v1 by a commit to pin it.
name: hashproof

on: pull_request

permissions:
  contents: read

jobs:
  measure:
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/hashproof@v1 # zizmor: ignore[unpinned-uses]
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: hashproof-shard-${{ matrix.shard }}
          path: hashproof-results
          overwrite: true

  hashproof:
    needs: measure
    # A skipped job counts as passed, so this one runs even if a shard did not, and then fails.
    if: ${{ always() }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: hashproof-shard-*
          path: shards
      - uses: OWNER/hashproof@v1 # zizmor: ignore[unpinned-uses]
        with:
          merge: shards
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() }}
        with:
          name: hashproof-report
          path: hashproof-results/report.html
          overwrite: true
