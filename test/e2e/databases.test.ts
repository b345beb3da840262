import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { hashImages, run } from "../../build/index.js";
import { commit } from "../support/git.ts";
import { runAction, startApi } from "../support/github.ts";
import { npy } from "../support/lists.ts";
import { cli, folderWith, MODEL, MODEL_INPUT, photo, project, runIn, write } from "../support/workspace.ts";

const NAMES = { dog: "animals/dog.jpg", owl: "birds/owl.jpg", macaw: "birds/macaw.jpg" };
const EXTRA = { "more/macaw.jpg": photo(NAMES.macaw), "more/rocket.jpg": photo("objects/rocket.jpg") };
const UNRELATED = Array.from({ length: 50 }, (_, at) => createHash("sha256").update(`${at}`).digest("hex"));

const hex = {};
beforeAll(async () => {
  const hashes = await hashImages(Object.values(NAMES).map(photo), { hasher: "pdq" });
  for (const [at, name] of Object.keys(NAMES).entries()) hex[name] = hashes[at].hex;
});

/** A photo's hash with every fifth bit flipped, up to `distance` bits. */
function near(name, distance) {
  let value = BigInt(`0x${hex[name]}`);
  for (let flip = 0; flip < distance; flip++) value ^= 1n << BigInt(flip * 5);
  return value.toString(16).padStart(64, "0");
}

const csv = (entries) => `id,hash\n${entries.map((entry, at) => `case-${at + 1},${entry}`).join("\n")}\n`;
const specWith = ({ database = {}, pdq = {}, ...rest } = {}) => ({
  fixtures: "photos",
  hashers: { pdq: { type: "pdq", ...pdq } },
  distinct: { extra: "more" },
  databases: { known: { file: "known.csv", ...database } },
  ...rest,
});
const listProject = (entries, options = {}) => project(specWith(options), { ...EXTRA, "known.csv": csv(entries) });
const listOf = ({ results }) => results.hashers.pdq.databases.known;
const failuresOf = ({ results }) => results.failures.map(({ kind, message }) => `${kind}: ${message}`);
const listOutcomes = ({ results }) =>
  results.checks.filter(({ name }) => name.startsWith("database known")).map(({ outcome }) => outcome);
const textIn = (...folders) =>
  folders.flatMap((cwd) => globSync("**", { cwd }).map((name) => readFileSync(join(cwd, name), "latin1"))).join();

test("hits, distances and faulty entries are reported and gated, and no entry is written anywhere", async () => {
  const entries = [...UNRELATED, near("dog", 31), near("owl", 32), near("macaw", 9), UNRELATED[2], "0".repeat(64)];
  const limits = { "max-hit-rate": 0.2, "max-hits": 3, "max-duplicates": 0, "max-flat": 1 };
  const folder = listProject(entries, { database: { expect: limits }, snapshot: "out/hashproof.lock" });
  write(folder, { "more/macaw-again.jpg": photo(NAMES.macaw), "out/keep": "" });
  const cache = folderWith();
  const ran = await runIn(folder, ["--update"], { HASHPROOF_CACHE: cache });
  expect(ran.status).toBe(1);
  expect(listOf(ran)).toMatchObject({
    size: 55,
    queries: 7,
    hits: 3,
    attractors: [{ entry: { number: 53, id: "case-53" }, images: 2 }],
    duplicateExamples: [{ entry: { number: 54 }, first: { number: 3 } }],
    flatExamples: [{ number: 55 }],
  });
  expect(failuresOf(ran)).toEqual([
    expect.stringMatching(/^distinct: "pdq" finds 3 of 7 images in the list "known" \(42.9%\), expected at most 20/),
    expect.stringMatching(/^distinct: There is 1 duplicate entry .* entry 54 \("case-54"\)/),
  ]);
  for (const text of [ran.stdout, ran.summary, textIn(ran.out)])
    expect(text).toMatch(/9 bits \(2 images\), 31 bits \(1 image\), 32 bits \(1 image\)/);
  expect(readFileSync(join(ran.out, "junit.xml"), "utf8")).toContain('name="database known: max-hits"');

  const shard = folderWith();
  await cli(["run", "--shard", "1/1", "--out", shard], folder);
  const written = ran.stdout + ran.stderr + textIn(ran.out, cache, shard, join(folder, "out"));
  expect(written).toContain(hex.dog);
  for (const entry of entries.slice(0, -1)) {
    expect(written).not.toContain(entry.slice(-16));
    expect(written).not.toContain(Buffer.from(entry, "hex").toString("latin1"));
  }
});

describe.each(["results", "snapshot", "commit", "private results", "private snapshot"])("against %s", (kind) => {
  const fixed = { ...(kind.endsWith("snapshot") && { snapshot: "lock" }), private: kind.startsWith("private") };
  const entries = () => [...UNRELATED, near("owl", 33), near("macaw", 5)];
  const limited = { expect: { "max-hits": 3 } };
  let folder = "";
  let args = [];
  beforeAll(async () => {
    folder = listProject(entries(), { ...fixed, database: limited });
    const { out, status } = await runIn(folder, fixed.snapshot ? ["--update"] : []);
    expect(status).toBe(0);
    args = kind.endsWith("results") ? ["--baseline", join(out, "results.json")] : ["--against", commit(folder)];
  });
  const after = async (list, options = {}) => {
    write(folder, { "known.csv": csv(list), "hashproof.yml": specWith({ ...fixed, database: limited, ...options }) });
    const ran = await runIn(folder, args);
    return { ...ran, failures: failuresOf(ran).filter((failure) => !failure.startsWith("snapshot")) };
  };

  test("a list in another order passes, and a grown one that adds a hit is named as the cause", async () => {
    const same = await after(entries().reverse());
    expect(same).toMatchObject({ status: 0, stdout: expect.stringContaining("No change found.") });
    expect(listOf(same).comparison).toMatchObject({ images: 6, before: 1, after: 1, listChanged: false });
    const grown = await after([...entries(), near("dog", 3)]);
    expect(grown.failures).toEqual([
      expect.stringMatching(/^separation: .* from 1 to 2 of 6 images. The list changed from 52 to 53 .* did not/),
    ]);
    expect(grown.summary).toContain("is as before, but the changed list");
    expect(/case-5|dog\.jpg/.test(grown.stdout + textIn(grown.out))).toBe(!fixed.private);
  });

  test("a list that is swapped for another of its size loosens", async () => {
    const swapped = await after(entries().map((entry) => [...entry].reverse().join("")));
    expect(swapped.failures).toEqual([expect.stringMatching(/^loosened: .* of the 52 entries .* replaced by others/)]);
    expect(swapped.summary).toContain("<br>At least ");
    expect(swapped.summary.split("<details>")[0]).toContain("The list `known` changed, and still has 52 entries.");
  });

  test.runIf(kind === "commit" || kind === "snapshot")(
    "a wider threshold is named as the cause; a shorter list and a higher limit loosen",
    async () => {
      const wider = await after(entries(), { pdq: { "max-distance": 33 } });
      expect(wider.failures[0]).toMatch(/^separation: .* The list is the same, so "pdq" is the cause.*owl/);
      const padded = entries().with(0, UNRELATED[1]);
      expect((await after(padded, { database: { expect: { "max-hits": 4 } } })).failures.sort()).toEqual([
        expect.stringMatching(/^loosened: .* went from 52 different entries to 51/),
        expect.stringMatching(/^loosened: .*max-hits.* went from 3 to 4/),
      ]);
    },
  );
});

// These files were written by a release, and must never be edited or made again.
test.each(["open", "sealed"])("the %s snapshot of format 2 hands on its hit", async (kind) => {
  const files = {
    lock: readFileSync(`test/stored/snapshot-2-lists/${kind}.lock`),
    "known.csv": readFileSync("examples/hash-list/reported.csv"),
  };
  const ran = await runIn(project(specWith({ distinct: undefined, snapshot: "lock" }), files));
  expect(listOf(ran).comparison).toMatchObject({ images: 4, before: 1, after: 1, listChanged: false });
});

test("a dropped list loosens the gate, and a base whose list is broken does not stop its repair", async () => {
  const folder = listProject(UNRELATED, { database: { expect: { "max-hits": 0 } } });
  const [good, broken] = [commit(folder), commit(folder, { "known.csv": csv([...UNRELATED, "abc"]) })];
  expect(await runIn(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('"known.csv", row 52: ') });
  write(folder, { "known.csv": csv(UNRELATED) });
  expect(await runIn(folder, ["--against", broken])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("was not compared with the base's"),
  });
  write(folder, { "hashproof.yml": specWith({ databases: undefined }) });
  expect(failuresOf(await runIn(folder, ["--against", good]))).toEqual([
    expect.stringMatching(/^loosened: .*"databases.known" .* was a list, and is gone/),
  ]);
});

test("after the hashes change, no hit is inconclusive until the list changes or the hasher is back", async () => {
  const options = { database: { expect: { "max-hits": 0 } }, regression: { compatible: false } };
  const folder = listProject(UNRELATED, options);
  const next = (earlier, files = {}) => {
    write(folder, files);
    return runIn(folder, ["--baseline", join(earlier.out, "results.json")]);
  };
  const other = specWith({ ...options, pdq: { type: "dhash", size: 16, "max-distance": 31 } });
  const changed = await next(await runIn(folder), { "hashproof.yml": other });
  const later = await next(changed);
  for (const ran of [changed, later]) {
    expect(listOutcomes(ran)).toEqual(["inconclusive", "inconclusive"]);
    expect(ran.summary).toContain("few hits in it prove nothing");
  }
  const back = await next(later, { "hashproof.yml": specWith(options) });
  expect(listOutcomes(back)).toEqual(["pass", "pass"]);
  const rehashed = await next(later, { "hashproof.yml": other, "known.csv": csv([...UNRELATED, "5".repeat(64)]) });
  expect(listOutcomes(rehashed)).toEqual(["pass", "pass"]);
});

test("shards merge, where there is no list, to the whole run's results, unless they read different lists", async () => {
  const folder = listProject([...UNRELATED, near("macaw", 2), near("dog", 2)]);
  write(folder, { "more/macaw-again.jpg": photo(NAMES.macaw) });
  const [shards, out, against] = [folderWith(), folderWith(), ["--against", commit(folder)]];
  for (const part of ["1/2", "2/2"]) await cli(["run", "--shard", part, "--out", shards, ...against], folder);
  expect(await cli(["merge", shards, "--out", out], folderWith())).toMatchObject({ status: 0 });
  const whole = await runIn(folder, against);
  expect(listOf(whole).attractors).toHaveLength(1);
  expect(JSON.parse(readFileSync(join(out, "results.json"), "utf8"))).toEqual(whole.results);
  write(folder, { "known.csv": csv(UNRELATED) });
  await cli(["run", "--shard", "2/2", "--out", shards, ...against], folder);
  expect((await cli(["merge", shards, "--out", out], folderWith())).stderr).toContain("different versions of the list");
});

test("the library looks embeddings up in a .npy file", async () => {
  const hasher = { type: "onnx", model: MODEL, input: MODEL_INPUT, threshold: 0.99 };
  const folder = project({ hashers: { neural: hasher }, databases: { known: { file: "known.npy" } } });
  const spec = join(folder, "hashproof.yml");
  const [owl, macaw] = await hashImages([photo(NAMES.owl), photo(NAMES.macaw)], { spec });
  write(folder, { "known.npy": npy("<f4", [2, owl.length], Float32Array.of(...macaw, ...owl)) });
  const { hashers, checks } = await run({ spec, cache: false });
  expect(hashers.neural.databases.known).toMatchObject({
    hits: 1,
    matches: [{ path: "photos/birds/owl.jpg", entry: { number: 2 } }],
    // SciPy's exact interval for 1 of 4.
    hitRateLowerBound: expect.closeTo(0.00631, 5),
    hitRateUpperBound: expect.closeTo(0.80588, 5),
  });
  expect(checks).toContainEqual(expect.objectContaining({ name: "database known: hits", outcome: "ungated" }));
});

test("the Action, in a public repository, is private if git does not track the list", async () => {
  const folder = listProject([near("dog", 0)], { database: { expect: { "max-hits": 0 } } });
  commit(folder, { ".gitignore": "known.csv" });
  const { outputs, stdout, summary } = await runAction(folder, await startApi({ isPrivate: false }));
  expect(summary).toContain("matches too many images in the list");
  expect(stdout + summary + textIn(outputs.report)).not.toContain(hex.dog);
});

test("mistakes in the spec name their place", async () => {
  const databases = { a: { file: "none.txt", hasher: "pqd" }, b: { file: "hashproof.yml" } };
  const { stderr } = await runIn(project({ hashers: { pdq: { type: "pdq" }, d: { type: "dhash" } }, databases }));
  expect(stderr).toMatch(/unknown hasher "pqd".*\n.*database "b" needs the "hasher"/);
  const missing = await runIn(project({ databases: { a: { file: "none.txt" } } }));
  expect(missing.stderr).toMatch(/^hashproof.yml:\d+:\d+: there is no file "none.txt"/);
});
