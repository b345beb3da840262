// Measures the table in docs/history.md: the bytes that a job of the Action exchanges with git's own HTTP server.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openHistoryBranch } from "../../src/baseline/history/branch.ts";
import { recordRun } from "../../src/baseline/history/record.ts";
import { commit, git, httpGitServer } from "../support/git.ts";
import { embeddingsSpec, judged, randomEmbedding } from "../support/made-up-run.ts";
import { rowsUnder } from "../support/pages.ts";
import { execute, folderWith } from "../support/workspace.ts";

const RUNS_PER_MODEL = 20;

const model = (version) =>
  judged({
    spec: embeddingsSpec("h"),
    fixtures: 100,
    fingerprint: `${version}`,
    original: (fixture) => randomEmbedding(`${version} ${fixture}`, 4096),
  });

test("a job fetches and pushes what docs/history.md says", async () => {
  const rows = rowsUnder("docs/history.md", "Runs").map((row) => row.map((cell) => Number(cell.replace(/\D/g, ""))));
  expect(rows.length).toBeGreaterThan(1);
  const folder = folderWith();
  let [runs, results] = [0];
  for (const [age, ...stated] of rows) {
    for (; runs < age; runs++) {
      if (runs % RUNS_PER_MODEL === 0) results = model(runs / RUNS_PER_MODEL);
      await recordRun(join(folder, "spec"), results, { commit: `${runs}`.padStart(40, "0"), run: `${runs}` });
    }
    const { url, repository, traffic, close } = await httpGitServer();
    onTestFinished(close);
    commit(folder);
    git(folder, "push", "--quiet", repository, "HEAD:refs/heads/history");
    await execute("git", ["clone", "--depth=1", "--branch=history", `${url}/o/r`, folderWith()]);
    const tip = traffic.fetched;
    const branch = await openHistoryBranch(`${url}/o/r`, "history", "spec", folderWith());
    await branch.fetchBaseline();
    await branch.record(results, { commit: "new", run: "new" });
    const measured = [tip, traffic.fetched - tip, traffic.pushed].map((bytes) => Math.round(bytes / 1000));
    console.log(`${age} runs: ${measured.join(", ")} kB`);
    for (const [at, kilobytes] of stated.entries())
      expect.soft(Math.abs(measured[at] - kilobytes)).toBeLessThanOrEqual(2 + kilobytes / 100);
  }
});
