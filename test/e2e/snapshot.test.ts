import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { commit, shallowClone } from "../support/git.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { library, specWith, withLibrary } from "../support/own-code.ts";
import { INTERFACES, play, propose } from "../support/pull-request.ts";
import { cli, FEW_PHOTOS, folderWith, photo, project, readJson, runIn, write } from "../support/workspace.ts";

const KEPT = { snapshot: "hashproof.lock" };
const COMMAND = "`hashproof run --update`";
const textIn = (folder) => readFileSync(join(folder, "hashproof.lock"), "utf8");

async function recorded(folder, args = [], env = {}) {
  expect(await runIn(folder, ["--update", ...args], env)).toMatchObject({ status: 0 });
  return folder;
}

let template;
beforeAll(async () => {
  template = await recorded(withLibrary({}, KEPT));
});
function copy(files = {}) {
  const folder = folderWith();
  cpSync(template, folder, { recursive: true });
  write(folder, files);
  return folder;
}

test("it is sorted text with a line for each hasher and fixture, and an edit that changes no hash changes no line", async () => {
  const lines = textIn(template).trimEnd().split("\n");
  expect(lines).toEqual(lines.toSorted());
  const { results } = await runIn(template);
  expect(FEW_PHOTOS.map((name) => lines.filter((line) => line.includes(name)))).toEqual(
    results.hashers.mine.originals.map((hash) => [expect.stringContaining(hash)]),
  );
  const spec = `# Moved down.\n\n${readFileSync(join(template, "hashproof.yml"), "utf8")}`;
  const edited = copy({ "hashproof.yml": spec, "hash.mjs": library() });
  expect(textIn(await recorded(edited, ["--jobs", "1"]))).toBe(textIn(template));
});

test.each([
  ["the hashes", { "lib.mjs": library(8) }, ["compatibility", "snapshot"]],
  ["a fixture", { "photos/new.jpg": photo("cats/chelsea.jpg") }, ["snapshot"]],
  ["a limit", { "hashproof.yml": specWith({ threshold: 0.8 }, KEPT) }, ["loosened", "snapshot"]],
  [
    "the hasher's name",
    { "hashproof.yml": { ...specWith({}, KEPT), hashers: { pdq: { type: "pdq" } } } },
    ["loosened", "snapshot"],
  ],
  ["its own name", { "hashproof.yml": specWith({}, { snapshot: "other.lock" }) }, ["snapshot"]],
])("after a change to %s it fails and names the command, which mends it", async (_, files, kinds) => {
  const folder = copy(files);
  const stale = await runIn(folder);
  expect([stale.status, kindsOf(stale.results)]).toEqual([1, kinds]);
  for (const text of [stale.stdout, stale.summary]) expect(text).toContain(COMMAND);
  expect(kindsOf((await runIn(folder, ["--accept", "compatibility,loosened"])).results)).toEqual(["snapshot"]);
  expect(await runIn(await recorded(folder))).toMatchObject({ status: 0, results: { snapshot: { state: "current" } } });
});

test("a renamed fixture, a byte-order mark and Windows line ends leave it up to date", async () => {
  const folder = copy({ "hashproof.lock": `\ufeff${textIn(template).replaceAll("\n", "\r\n")}\r\n` });
  renameSync(join(folder, "photos", FEW_PHOTOS[0]), join(folder, "photos/renamed.jpg"));
  expect((await runIn(folder)).status).toBe(0);
});

describe.each(INTERFACES)("through the %s", (through) => {
  test("updating it hides nothing, and the base is not run", async () => {
    const updated = textIn(await recorded(copy({ "lib.mjs": library(8) })));
    const proposal = propose(copy({ "lib.mjs": "It cannot run." }), {
      "lib.mjs": library(8),
      "hashproof.lock": updated,
    });
    const played = await play(through, proposal);
    expect(played).toMatchObject({ verdict: "fail", changed: 4, kinds: ["compatibility"] });
    expect(played.results.baseline.source).toBe(`the snapshot of commit ${proposal.base.slice(0, 7)}`);
    const accepting = { args: ["--accept", "compatibility"], inputs: { accept: "compatibility" } };
    expect((await play(through, proposal, accepting)).verdict).toBe("pass");
  });

  test("a README edit passes, and dropping the snapshot loosens the gate", async () => {
    expect(await play(through, propose(copy(), { "README.md": "New." }))).toMatchObject({
      verdict: "pass",
      changed: 0,
    });
    expect((await play(through, propose(copy(), { "hashproof.yml": specWith() }))).kinds).toEqual(["loosened"]);
  });
});

test("a base's that is damaged gives way to the base's hashers, so that a pull request can mend it", async () => {
  const origin = copy({ "hashproof.lock": textIn(template).replace(/^case .*\n/m, "") });
  expect(await play("CLI", propose(origin, { "hashproof.lock": textIn(template) }))).toMatchObject({
    verdict: "pass",
    text: expect.stringContaining("Its snapshot is damaged"),
  });
});

test("a transform's script may be checked out with Windows line ends", async () => {
  const edit = "export default (image) =>\n  ({ ...image, data: image.data.reverse() });\n";
  const folder = project({ ...KEPT, tests: [{ transform: { module: { path: "edit.mjs" } } }] }, { "edit.mjs": edit });
  write(await recorded(folder), { "edit.mjs": edit.replaceAll("\n", "\r\n") });
  expect((await runIn(folder)).status).toBe(0);
});

test("the change that adds it is compared with the base's hashers", async () => {
  const updated = textIn(await recorded(copy({ "lib.mjs": library(8) })));
  const change = { "hashproof.yml": specWith({}, KEPT), "hashproof.lock": updated, "lib.mjs": library(8) };
  expect(await play("CLI", propose(withLibrary(), change))).toMatchObject({ changed: 4, kinds: ["compatibility"] });
});

test("--update does not waive a base commit, and an absolute path does not make today's the base's", async () => {
  const folder = copy();
  commit(folder);
  write(folder, { "lib.mjs": library(8) });
  expect(kindsOf((await runIn(folder, ["--update", "--against", "HEAD"])).results)).toEqual(["compatibility"]);
  commit(folder, { "hashproof.yml": specWith({}, { snapshot: join(folder, "hashproof.lock") }) });
  expect((await runIn(folder, ["--against", "HEAD"])).stderr).toContain("not in its own tree");
});

test("a merge of shards checks it as a whole run does", async () => {
  const [origin, shards, out] = [copy({ "lib.mjs": library(8) }), folderWith(), folderWith()];
  commit(origin);
  for (const part of ["1/2", "2/2"]) await cli(["run", "--shard", part, "--out", shards], shallowClone(origin));
  expect((await cli(["merge", shards, "--out", out], folderWith())).status).toBe(1);
  expect(readJson(out, "results.json")).toEqual((await runIn(origin)).results);
});

test.each([
  ["a merge conflict", (text) => text.replace(/^hash /m, "<<<<<<< HEAD\nhash "), /line 3 starts a merge conflict/],
  ["a line cut short", (text) => text.replace(/"copies.*/, ""), /line 3 is not one/],
  ["a case's line gone", (text) => text.replace(/^case .*\n/m, ""), /do not fit/],
  ["no hash left", (text) => text.replace(/^hash .*\n/gm, ""), /do not fit/],
  ["nothing in it", () => "", /is empty/],
])("one with %s is an error, until it is written again", async (_, damage, message) => {
  const folder = copy({ "hashproof.lock": damage(textIn(template)) });
  const { status, stderr } = await runIn(folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(COMMAND)]);
  expect(stderr).toMatch(message);
  expect(textIn(await recorded(folder))).toBe(textIn(template));
});

test.each([
  ["another file", { "hashproof.lock": "Mine." }, "is not a hashproof snapshot"],
  ["a newer format", { "hashproof.lock": "# hashproof snapshot, format 99.\n" }, "from a newer hashproof"],
  ["one that the spec does not name", { "hashproof.yml": specWith() }, "snapshot: hashproof.lock"],
])("--update does not overwrite %s", async (_, files, words) => {
  const folder = copy(files);
  const before = textIn(folder);
  expect(await runIn(folder, ["--update"])).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(textIn(folder)).toBe(before);
});

test("--update records nothing from a hasher that fails a control", async () => {
  const folder = withLibrary({}, KEPT, { "lib.mjs": library("Math.random() * 64") });
  expect([(await runIn(folder, ["--update"])).status, existsSync(join(folder, "hashproof.lock"))]).toEqual([1, false]);
});

describe("of a private run", () => {
  const KEY = { HASHPROOF_PRIVATE_KEY: "a secret of some length" };
  const pairs = { differ: [FEW_PHOTOS.slice(0, 2).map((name) => `photos/${name}`)] };
  let leaks;
  beforeAll(async () => {
    const { fixtures, hashers, gate } = (await runIn(withLibrary({}, { pairs }))).results;
    const secrets = [
      ...fixtures.flatMap(({ path, sha256 }) => [path.split("/").at(-1), sha256.slice(0, 12)]),
      ...hashers.mine.originals,
      gate.find(({ key }) => key === "pairs").item,
    ];
    leaks = (text) => secrets.filter((secret) => text.includes(secret));
  });

  test.each([
    ["the spec", { private: true }, [], ["--no-private"]],
    ["--private", {}, ["--private"], []],
  ])("by %s shows no name or hash, and stays sealed when an open run writes it", async (_, rest, args, later) => {
    const folder = await recorded(withLibrary({}, { ...KEPT, pairs, ...rest }), args);
    const first = textIn(folder);
    expect(leaks(first)).toEqual([]);
    expect(textIn(await recorded(folder, later))).toBe(first);
    commit(folder);
    write(folder, { "lib.mjs": library(8) });
    const ran = await runIn(folder, ["--against", "HEAD", ...args]);
    expect([kindsOf(ran.results), leaks(ran.stdout + JSON.stringify(ran.results))]).toEqual([
      ["compatibility", "snapshot"],
      [],
    ]);
  });

  test.each([
    [{}, /^commit/],
    [KEY, /^the snapshot of commit/],
  ])("still finds changed hashes beside a new fixture, with the key %j", async (env, source) => {
    const folder = await recorded(withLibrary({}, { ...KEPT, private: true }), [], env);
    commit(folder);
    write(folder, { "photos/new.jpg": photo("cats/chelsea.jpg") });
    expect(kindsOf((await runIn(folder, [], env)).results)).toEqual(["snapshot"]);
    write(folder, { "lib.mjs": library(8) });
    const { results } = await runIn(await recorded(folder, [], env), ["--against", "HEAD"], env);
    expect([kindsOf(results), results.baseline.source]).toEqual([["compatibility"], expect.stringMatching(source)]);
  });

  test("is out of date while it is open and the spec is private", async () => {
    const folder = copy({ "hashproof.yml": specWith({}, { ...KEPT, private: true }) });
    expect((await runIn(folder)).stdout).toContain("it shows names and hashes, though the spec is private");
  });

  test("keeps its key when it is damaged or deleted, and is not written without it", async () => {
    const folder = await recorded(withLibrary({}, KEPT), ["--private"], KEY);
    const sealed = textIn(folder);
    commit(folder);
    write(folder, { "hashproof.lock": sealed.replace(/^case .*\n/m, "") });
    expect(textIn(await recorded(folder, [], KEY))).toBe(sealed);
    rmSync(join(folder, "hashproof.lock"));
    expect((await runIn(folder, ["--update"])).stderr).toContain("is sealed with a secret");
    expect(textIn(await recorded(folder, [], KEY))).toBe(sealed);
  });

  test("that is open does not give its names to a private run's report", async () => {
    const folder = copy();
    rmSync(join(folder, "photos", FEW_PHOTOS[0]));
    const ran = await runIn(folder, ["--private"]);
    expect([kindsOf(ran.results), leaks(ran.stdout + JSON.stringify(ran.results))]).toEqual([
      ["loosened", "snapshot"],
      [],
    ]);
  });
});

// These files were written by a release, and must never be edited or made again.
test.each(["open", "sealed"])("the %s snapshot of format 1 serves as a baseline", async (kind) => {
  const stored = readFileSync(`test/stored/snapshot-1/${kind}.lock`);
  const spec = (type) => ({ ...KEPT, hashers: { h: { type, threshold: 0.75 } }, tests: [{ transform: "flip" }] });
  const comparisonOf = async (type) =>
    (await runIn(project(spec(type), { "hashproof.lock": stored }))).results.comparisons[0];
  expect(await comparisonOf("phash")).toMatchObject({
    fixtures: 4,
    compatibility: { changed: 0 },
    cases: [{ id: "flip", changes: [{ verdict: "same" }, { verdict: "same" }] }],
  });
  expect((await comparisonOf("dhash")).compatibility.changed).toBe(4);
});
