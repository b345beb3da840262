#!/usr/bin/env bash
# Lints every workflow, the examples included. Needs actionlint and zizmor on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
workflows=(.github/workflows/*.yml examples/workflows/*.yml)
actionlint "${workflows[@]}"
zizmor --offline --quiet action.yml "${workflows[@]}"
