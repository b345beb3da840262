name: hashproof
description: Regression-test perceptual image hashes, and post the verdict on the pull request.
branding:
  icon: image
  color: green
inputs:
  spec:
    description: The spec's file.
    default: hashproof.yml
  out:
    description: The folder for the reports.
    default: hashproof-results
  baseline:
    description: "`auto`, `none`, `history`, a stored `results.json`, or a folder that holds the base."
    default: auto
  accept:
    description: "Kinds of failure to let through: `regression`, `separation`, `compatibility`, `loosened`."
  history-branch:
    description: "A branch on which to keep the runs of the default branch. It needs `contents: write`."
  token:
    description: "Posts the comment, which needs `pull-requests: write`."
    default: ${{ github.token }}
outputs:
  status:
    description: "`pass`, `fail`, or `error` if the run could not be done."
runs:
  using: node24
  main: dist/action.js
