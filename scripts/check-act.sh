#!/usr/bin/env bash
# Runs examples/workflows/basic.yml under act, against a real Gitea: a failing pull request, then its fix.
#   scripts/check-act.sh [BUNDLE]        BUNDLE is dist by default
# Needs Linux, root for `unshare -n`, and on the PATH: Node 24, npm, act, gitea, git, curl, ip and setpriv.
# act contacts outside addresses whatever its flags, so it and Gitea get a network that has only loopback.
set -euo pipefail

if [ "${1:-}" != --isolated ]; then
  root=$(cd "$(dirname "$0")/.." && pwd)
  [[ $(node --version) == v24.* ]] || { echo "This needs Node 24 on the PATH." >&2; exit 2; }
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work/action" "$work/user/.github/workflows"
  git -C "$root" archive HEAD -- . ':!dist' | tar -x -C "$work/action"
  cp -r "$root/${1:-dist}" "$work/action/dist"
  cp -r "$root/fixtures/photos/birds" "$work/user/photos"
  # Without its last step, the upload, whose action would have to be downloaded.
  sed '/upload-artifact/,$d' "$root/examples/workflows/basic.yml" >"$work/user/.github/workflows/basic.yml"
  # sharp is installed while there is still a network.
  HASHPROOF_NATIVE="$work/native" node "$work/action/dist/cli.js" hash "$work/user/photos/owl.jpg"
  unshare -n "$0" --isolated "$work"
  exit
fi

work=$2
[ "$(ip -o link | wc -l)" = "$(ip -o link | grep -c 'state DOWN')" ] || { echo "The network is not isolated." >&2; exit 2; }
ip link set lo up
unset HTTP_PROXY HTTPS_PROXY http_proxy https_proxy XDG_CACHE_HOME XDG_CONFIG_HOME
export HOME="$work/home"
export GITEA_WORK_DIR="$work/gitea"
server=http://127.0.0.1:3000
mkdir -p "$HOME" "$GITEA_WORK_DIR/custom/conf"
cat >"$GITEA_WORK_DIR/custom/conf/app.ini" <<EOF
[server]
HTTP_ADDR = 127.0.0.1
ROOT_URL = $server/
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
EOF
# Gitea does not run as root.
chmod a+x "$work"
chown -R nobody "$GITEA_WORK_DIR"
gitea=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups env HOME="$GITEA_WORK_DIR" USER=nobody gitea)
cd "$GITEA_WORK_DIR"
"${gitea[@]}" migrate >"$work/gitea.log" 2>&1
"${gitea[@]}" admin user create --username o --random-password --email o@example.com --must-change-password=false >>"$work/gitea.log"
token=$("${gitea[@]}" admin user generate-access-token --username o --scopes all --raw | tail -1)
"${gitea[@]}" web >>"$work/gitea.log" 2>&1 &
pid=$!
trap 'kill $pid; wait $pid || true' EXIT
api() { curl -fsS -H "Authorization: token $token" -H "Content-Type: application/json" "$server/api/v1$1" "${@:2}"; }
api /version --retry 60 --retry-connrefused --retry-delay 1 2>/dev/null
api /user/repos -d '{"name": "r", "default_branch": "main"}' >/dev/null

cd "$work/user"
git init --quiet --initial-branch=main
git remote add origin "$server/o/r.git"
push() {
  printf 'fixtures: photos\nhashers: { h: { type: %s, threshold: 0.85 } }\ntests: [{ transform: grayscale, expect: { match-rate: 1 } }]\n' "$1" >hashproof.yml
  git add --all
  git -c user.name=test -c user.email=test@example.com commit --quiet -m "Use $1"
  git -c "http.extraheader=Authorization: token $token" push --quiet origin HEAD 2>/dev/null
}
push phash
git checkout --quiet -b change

# Expects act's exit status and the one comment's verdict.
check() {
  printf '{"repository": {"private": false}, "pull_request": {"number": 1, %s, "base": {"sha": "%s"}, "head": {"sha": "%s"}}}' \
    "$(api /repos/o/r/pulls/1 | grep -o '"merge_base":"\w*"')" "$(git rev-parse main)" "$(git rev-parse HEAD)" >"$work/event.json"
  local status=0
  ACT_DISABLE_VERSION_CHECK=1 act pull_request -e "$work/event.json" -P ubuntu-latest=-self-hosted \
    --action-offline-mode --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 \
    --container-daemon-socket - -s "GITHUB_TOKEN=$token" --local-repository "OWNER/hashproof@v1=$work/action" \
    --env GITHUB_REPOSITORY=o/r --env "GITHUB_SERVER_URL=$server" --env "GITHUB_API_URL=$server/api/v1" \
    --env "HASHPROOF_NATIVE=$work/native" || status=$?
  api /repos/o/r/issues/1/comments | node --input-type=module -e '
    import assert from "node:assert/strict";
    import { json } from "node:stream/consumers";
    const [status, wanted, verdict] = process.argv.slice(1);
    const comments = await json(process.stdin);
    console.log(comments.map(({ body }) => body).join("\n"));
    assert.deepEqual([status, comments.length], [wanted, 1]);
    assert.match(comments[0].body, new RegExp(`## ${verdict}[^]*Compared with commit`));
  ' "$status" "$1" "$2"
}
push dhash
# Gitea learns of a pushed branch a moment later.
api /repos/o/r/pulls --retry 10 --retry-all-errors --retry-delay 1 -d '{"title": "Change the hasher", "head": "change", "base": "main"}' >/dev/null
check 1 ❌
push phash
check 0 ✅
echo "act on Node $(node --version) commented on Gitea's pull request, and updated that comment."
