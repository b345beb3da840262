// The bytes that one job of the Action fetches and pushes on a history branch, at several ages, beside a clone of the
// branch's tip. The server is git's own HTTP backend on loopback. Usage: npx tsx bench/history-fetch.ts [AGE...]
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { openHistoryBranch } from "../src/baseline/history/branch.ts";
import { recordRun } from "../src/baseline/history/record.ts";
import { numeral } from "../src/support/text.ts";
import { commit, git, httpGitServer } from "../test/support/git.ts";
import { embeddingsSpec, judged, randomEmbedding } from "../test/support/made-up-run.ts";
import { folderWith, removeFolders } from "../test/support/workspace.ts";

const RUNS_PER_MODEL = 20;
const ages = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20, 500];

const model = (version: number) =>
  judged({
    spec: embeddingsSpec("h"),
    fixtures: 100,
    fingerprint: `${version}`,
    original: (fixture: number) => randomEmbedding(`${version} ${fixture}`, 4096),
  });

console.log("| Runs | A clone of the tip | A job fetches | A job pushes |\n|---|---|---|---|");
const folder = folderWith();
let [runs, results] = [0, model(0)];
for (const age of ages) {
  for (; runs < age; runs++) {
    if (runs % RUNS_PER_MODEL === 0) results = model(runs / RUNS_PER_MODEL);
    await recordRun(join(folder, "spec"), results, { commit: `${runs}`.padStart(40, "0"), run: `${runs}` });
  }
  const { url, repository, traffic, close } = await httpGitServer();
  commit(folder);
  git(folder, "push", "--quiet", repository, "HEAD:refs/heads/history");
  await promisify(execFile)("git", ["clone", "--depth=1", "--branch=history", `${url}/o/r`, folderWith()]);
  const whole = traffic.fetched;
  const branch = await openHistoryBranch(`${url}/o/r`, "history", "spec", folderWith());
  await branch.fetchBaseline();
  await branch.record(results, { commit: "new", run: "new" });
  const sizes = [whole, traffic.fetched - whole, traffic.pushed].map(
    (bytes) => `${numeral(Math.round(bytes / 1000))} kB`,
  );
  console.log(`| ${numeral(age)} | ${sizes.join(" | ")} |`);
  close();
}
removeFolders();
