import { join } from "node:path";
import { expect, test } from "vitest";
import { DATA, python } from "../support/external.ts";
import { runIn } from "../support/workspace.ts";

test.each(["classic", "large", "neural"])("on %s.yml every case's mean is within 0.03 of tuned.py's", async (name) => {
  const spec = join(DATA, "../workloads", `${name}.yml`);
  const peer = JSON.parse(python("bench/tuned.py", spec));
  const { results } = await runIn(".", [spec]);
  expect(Object.keys(results.hashers)).toEqual(Object.keys(peer));
  for (const [hasher, means] of Object.entries(peer)) {
    const gaps = means.map((mean, index) => Math.abs(results.hashers[hasher].cases[index].mean - mean));
    expect(Math.max(...gaps), hasher).toBeLessThanOrEqual(0.03);
  }
});
