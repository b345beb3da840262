// Small losses that add up, played through the CLI in a real repository.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { commit } from "../support/git.ts";
import { cli, folderWith, project, readJson, runIn, write } from "../support/workspace.ts";

/** Hashes the colour of a plain image. Each step flips 3 more of 256 bits, or 1.2 points, if it is turned upright. */
const atStep = (step) => ({
  "hash.mjs": `import { createHash } from "node:crypto";
export default ({ data, width, height }) => {
  const digest = createHash("shake256", { outputLength: 256 }).update(data.subarray(0, 3)).digest();
  return [...digest].map((byte, bit) => (byte & 1) === Number(height > width && bit < ${3 * step}));
};`,
});

async function repository(more = {}) {
  const spec = {
    fixtures: "plain",
    hashers: { mine: { type: "module", path: "hash.mjs", threshold: 0.8 } },
    tests: [{ transform: { rotate: { degrees: 90 } } }],
    regression: { compatible: false },
    ...more,
  };
  const folder = folderWith({ "hashproof.yml": spec, ...atStep(0) });
  for (let index = 0; index < 12; index++) {
    const create = { width: 48, height: 32, channels: 3, background: { r: 20 * index, g: 90, b: 200 } };
    write(folder, { [`plain/${index}.png`]: await sharp({ create }).png().toBuffer() });
  }
  return folder;
}

const LOST = [{ kind: "regression", check: "anchor", message: expect.stringContaining("from 100.0% to 97.7%") }];

test.each([[[]], [["--private"]]])("with a history, they fail until they are accepted %j", async (flags) => {
  const [folder, history] = [await repository(), folderWith()];
  const push = async (step, ...args) => {
    commit(folder, atStep(step));
    const { results, out } = await runIn(folder, ["--baseline", history, ...flags, ...args]);
    expect(await cli(["history", history, "--record", out], folder)).toMatchObject({ status: 0 });
    return results.failures;
  };
  expect([await push(0), await push(1)]).toEqual([[], []]);
  expect(await push(2)).toMatchObject(LOST);
  expect([await push(2, "--accept", "regression"), await push(3)]).toEqual([[], []]);
});

test("with a snapshot, they fail the pull request although it updates the snapshot, and in shards too", async () => {
  const folder = await repository({ snapshot: "hashproof.lock" });
  const propose = async (step) => {
    write(folder, atStep(step));
    expect(await runIn(folder, ["--update"])).toMatchObject({ status: 0 });
    commit(folder);
    return readFileSync(join(folder, "hashproof.lock"), "utf8").includes('"anchor"');
  };
  const check = async (...args) => (await runIn(folder, ["--against", "HEAD^", ...args])).results;
  expect([await propose(0), await propose(1)]).toEqual([false, true]);
  expect((await check()).failures).toEqual([]);

  expect(await propose(2)).toBe(false);
  const whole = await check();
  expect(whole.failures).toMatchObject(LOST);
  const out = folderWith();
  for (const shard of ["1/2", "2/2"]) await cli(["run", "--against", "HEAD^", "--shard", shard, "--out", out], folder);
  await cli(["merge", out, "--out", out], folder);
  expect(readJson(out, "results.json")).toEqual(whole);

  expect((await check("--accept", "regression")).status).toBe("pass");
  await propose(3);
  expect((await check()).failures).toEqual([]);
});

// These files must never be edited or made again.
test.each(["open", "sealed"])("the anchor of a stored %s snapshot is used", async (kind) => {
  const stored = readFileSync(`test/stored/snapshot-1-anchor/${kind}.lock`);
  const spec = { snapshot: "hashproof.lock", hashers: { h: { type: "phash", threshold: 0.75 } } };
  const { results } = await runIn(project({ ...spec, tests: [{ transform: "flip" }] }, { "hashproof.lock": stored }));
  expect(results.anchors.h).toEqual([
    { id: "flip", similarities: [29, 34, 33, 30].map((same) => same / 64), matched: [0, 0, 0, 0] },
  ]);
});
