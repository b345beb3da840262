name: hashproof
description: Regression-test perceptual image hashes, and post the verdict on the pull request.
branding:
  icon: image
  color: green
inputs:
  spec:
    description: The spec's file.
    default: hashproof.yml
  working-directory:
    description: The folder that the other paths are relative to.
    default: .
  out:
    description: The folder for the reports.
    default: hashproof-results
  baseline:
    description: "`auto`, `none`, `history`, a stored `results.json`, a folder that holds the base, or a full ref such as `refs/tags/v4.2.1`."
    default: auto
  accept:
    description: "Kinds of failure to let through: `regression`, `separation`, `compatibility`, `loosened`."
  history-branch:
    description: "A branch on which to keep the runs of the default branch. It needs `contents: write`."
  comment:
    description: "`always`, `on-failure` or `never`. A failure's comment is updated once it is fixed."
    default: always
  report-only:
    description: "`true` reports failed checks without failing the step. A run that cannot be done still fails it."
    default: "false"
  private:
    description: "`true` keeps file names and the hashes of single images out of all output. `auto` does so in a public repository if a fixture is not tracked by git."
    default: auto
  private-key:
    description: A secret that seals a private run's hashes. Without one the fixtures themselves do.
  shard:
    description: Measures one part of the images, such as `2/3`, and judges nothing.
  merge:
    description: Folders that hold the shards of a run, one a line. Joins and judges them.
  comment-from:
    description: An uploaded `results.json`, or its folder. Only comments; for a `workflow_run` job.
  key:
    description: Tells runs of one spec apart, so that each has its own comment, cache and history.
    default: ${{ toJSON(matrix) }}
  api-timeout:
    description: Seconds for which one task on the API, such as commenting, may retry and wait out rate limits.
    default: "120"
  token:
    description: "Posts the comment, which needs `pull-requests: write`."
    default: ${{ github.token }}
outputs:
  status:
    description: "`pass`, `fail`, `measured` for a shard, or `error` if the run could not be done."
  checks:
    description: The number of checks.
  failures:
    description: The number of checks that failed.
  accepted:
    description: The number of failures that were accepted.
  report:
    description: The absolute path of the folder with the reports, or with the shard.
runs:
  using: node24
  main: dist/action.js
