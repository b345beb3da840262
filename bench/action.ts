// What the Action adds to a run: both as whole processes, in turn, with an empty hash cache and the native packages in
// place. The Action reads labels and updates its comment on a loopback API, so the time of a real network is not in it.
//   npx tsx bench/action.ts [SPEC]
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { median } from "../src/hashers/median.ts";

const ROUNDS = 7;
const spec = process.argv[2] ?? "hashproof.yml";
const bundle = process.env.BUNDLE ?? "dist";
const temp = mkdtempSync(join(tmpdir(), "hashproof-bench-"));

let comments: object[] = [];
let writes = 0;
const api = createServer(async (request, response) => {
  if (request.method !== "GET") {
    comments = [{ id: 1, user: { login: "github-actions[bot]", type: "Bot" }, ...((await json(request)) as object) }];
    writes++;
  }
  response.writeHead(request.url === "/user" ? 403 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify(request.url?.includes("/comments?") ? comments : []));
});
await new Promise<void>((listening) => api.listen(0, "127.0.0.1", listening));

// A public repository is the slower case: the Action then asks git whether the fixtures are tracked.
writeFileSync(
  join(temp, "event.json"),
  JSON.stringify({ repository: { private: false }, pull_request: { number: 1 } }),
);
writeFileSync(join(temp, "output"), "");
const runner = {
  INPUT_SPEC: spec,
  INPUT_OUT: join(temp, "out"),
  INPUT_BASELINE: "none",
  INPUT_TOKEN: "a-token",
  GITHUB_API_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
  GITHUB_REPOSITORY: "o/r",
  GITHUB_EVENT_NAME: "pull_request",
  GITHUB_EVENT_PATH: join(temp, "event.json"),
  GITHUB_STEP_SUMMARY: join(temp, "output"),
  GITHUB_OUTPUT: join(temp, "output"),
};

async function seconds(args: string[], env = {}): Promise<number> {
  const folders = { HASHPROOF_NATIVE: join(temp, "native"), HASHPROOF_CACHE: mkdtempSync(join(temp, "cache-")) };
  const start = performance.now();
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...folders, ...env } });
  return (performance.now() - start) / 1000;
}

const round = async () => ({
  cli: await seconds([join(bundle, "cli.js"), "run", spec, "--out", runner.INPUT_OUT]),
  action: await seconds([join(bundle, "action.js")], runner),
});

try {
  // Installs the native packages.
  await round();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  if (writes !== ROUNDS + 1) throw new Error(`The Action commented in ${writes} of ${ROUNDS + 1} runs.`);
  const added = median(rounds.map(({ cli, action }) => action - cli));
  console.log(
    `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, median of ${ROUNDS}`,
  );
  console.log(
    `The run takes ${median(rounds.map(({ cli }) => cli)).toFixed(2)} s, and the Action adds ${added.toFixed(2)} s.`,
  );
  process.exitCode = added < 1 ? 0 : 1;
} finally {
  api.close();
  rmSync(temp, { recursive: true });
}
