# Comments with the results of forks.yml. It takes effect once it is on the default branch.
# It has a token that can write, so it must never check out or run anything from the pull request.
# Replace OWNER by the account that hosts hashproof, and v1 by a commit to pin it.
name: hashproof comment

on: # zizmor: ignore[dangerous-triggers] The artifact is only read, as untrusted data.
  workflow_run:
    workflows: [hashproof]
    types: [completed]

permissions: {}

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    permissions:
      actions: read # for the artifact
      pull-requests: write # for the comment
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        continue-on-error: true # a run that could not be done has none, and the comment then says so
        with:
          name: hashproof-results
          path: ${{ runner.temp }}/results
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/hashproof@v1 # zizmor: ignore[unpinned-uses]
        with:
          comment-from: ${{ runner.temp }}/results
