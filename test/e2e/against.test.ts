import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { dump } from "npyjs";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { commit, git, shallowClone } from "../support/git.ts";
import { kindsOf, wobble } from "../support/made-up-run.ts";
import { cli, FEW_PHOTOS, folderWith, MODEL, MODEL_INPUT, project, runIn, write } from "../support/workspace.ts";

const matrix = (seed) =>
  Buffer.from(
    dump(
      new Float32Array(32 * 1024).map((_, index) => wobble(seed, index)),
      [32, 1024],
    ),
  );
const [OLD, NEW] = [matrix(1), matrix(2)];
const entry = {
  type: "onnx",
  model: "model.onnx",
  input: MODEL_INPUT,
  center: true,
  projection: { file: "matrix.npy" },
};
const spec = (hasher = entry) => ({
  fixtures: "photos",
  hashers: { n: hasher },
  tests: [{ transform: "grayscale" }],
  distinct: false,
});
const modelProject = (files = {}) =>
  project(spec(), { "model.onnx": readFileSync(MODEL), "matrix.npy": OLD, ...files });
const changedHashes = ({ results, stderr }) => results?.comparisons[0].compatibility.changed ?? stderr;

describe("--against a commit", () => {
  const origin = modelProject();
  const base = commit(origin);
  git(origin, "branch", "release");
  commit(origin, { "matrix.npy": NEW });

  test.each([base, "HEAD~1", "HEAD^", "origin/release", "release"])(
    "%s works in a depth-1 checkout, and leaves it alone",
    async (ref) => {
      const clone = shallowClone(origin);
      write(clone, { "staged.txt": "a" });
      git(clone, "add", "staged.txt");
      const state = () => [readFileSync(join(clone, ".git/index")), readdirSync(clone), git(clone, "for-each-ref")];
      const before = state();
      const temp = folderWith();
      const ran = await runIn(clone, ["--against", ref], { TMPDIR: temp, TEMP: temp });
      expect(changedHashes(ran)).toBe(4);
      expect([ran.status, ran.results.baseline.source]).toEqual([1, `commit ${base.slice(0, 7)}`]);
      expect(state()).toEqual(before);
      expect(readdirSync(temp)).toEqual([]);
    },
  );

  test("the base's hashers run on today's fixtures and tests", async () => {
    const clone = shallowClone(origin);
    write(clone, { "hashproof.yml": { ...spec(), tests: [{ transform: "grayscale" }, { transform: "flip" }] } });
    cpSync("fixtures/photos/cats/chelsea.jpg", join(clone, "photos/new.jpg"));
    const { status, results } = await runIn(clone, ["--against", "HEAD"]);
    expect(status).toBe(0);
    expect(results.comparisons[0]).toMatchObject({ fixtures: 5, cases: [{ id: "grayscale" }, { id: "flip" }] });
    expect(results.baseline.added).toEqual({ hashers: [], cases: ["flip"], fixtures: ["photos/new.jpg"] });
  });

  test("a commit that cannot be had is an error", async () => {
    for (const ref of ["nowhere", "0".repeat(40), "--upload-pack=x", "a:b"]) {
      expect(await runIn(shallowClone(origin), [`--against=${ref}`])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("Cannot take the base"),
      });
    }
  });
});

test("a removed fixture loosens the gate, whether git holds the fixtures or not", async () => {
  const tracked = project();
  commit(tracked);
  rmSync(join(tracked, "photos", FEW_PHOTOS[0]));
  expect(kindsOf((await runIn(tracked, ["--against", "HEAD"])).results)).toEqual(["loosened"]);

  const untracked = project({}, { ".gitignore": "photos" });
  commit(untracked);
  expect((await runIn(untracked, ["--against", "HEAD"])).status).toBe(0);
  write(untracked, {
    "hashproof.yml": { fixtures: ["photos", "!photos/birds"], hashers: { phash: { type: "phash" } } },
  });
  expect((await runIn(untracked, ["--against", "HEAD"])).results.baseline.gone.fixtures).toEqual([
    "photos/birds/owl.jpg",
  ]);
});

test.skipIf(process.platform === "win32")("fixtures may be links to files that git does not hold", async () => {
  const folder = project({ fixtures: "links" }, { ".gitignore": "photos", "links/README.md": "" });
  for (const [at, name] of FEW_PHOTOS.entries()) symlinkSync(`../photos/${name}`, join(folder, `links/${at}.jpg`));
  commit(folder);
  expect(await runIn(folder, ["--against", "HEAD"])).toMatchObject({ status: 0 });
  for (const file of ["links/0.jpg", `photos/${FEW_PHOTOS[0]}`]) rmSync(join(folder, file));
  expect((await runIn(folder, ["--against", "HEAD"])).results.baseline.gone.fixtures).toEqual(["links/0.jpg"]);
});

test("a commit from before the spec is a first run, but moving the spec is no way out", async () => {
  const root = folderWith();
  const empty = commit(root, { "README.md": "" });
  cpSync(project({ tests: [{ transform: "flip" }, { transform: "grayscale" }] }), join(root, "a"), { recursive: true });
  const added = commit(root);
  expect(await runIn(root, ["a/hashproof.yml", "--against", empty])).toMatchObject({
    status: 0,
    summary: expect.stringContaining("first run"),
  });
  git(root, "mv", "a", "b");
  commit(root, { "b/hashproof.yml": readFileSync(join(root, "b/hashproof.yml"), "utf8").replace("flip", "grayscale") });
  expect(kindsOf((await runIn(join(root, "b"), ["--against", added])).results)).toEqual(["loosened"]);
});

test("neither is rewriting it as it moves, nor having git ignore it", async () => {
  const folder = project({ tests: [{ transform: "flip" }] });
  const base = commit(folder);
  rmSync(join(folder, "hashproof.yml"));
  commit(folder, { "other.yml": "fixtures: photos\nhashers: { phash: { type: phash } }", ".gitignore": "made.yml" });
  expect(kindsOf((await runIn(folder, ["other.yml", "--against", base])).results)).toEqual(["loosened"]);
  cpSync(join(folder, "other.yml"), join(folder, "made.yml"));
  expect(await runIn(folder, ["made.yml", "--against", "HEAD"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("git ignores the spec"),
  });
});

test("a change to a transform's own file loosens the gate", async () => {
  const folder = project(
    { tests: [{ transform: { module: { path: "edit.mjs" } } }] },
    { "edit.mjs": "export default (image) => ({ ...image, data: image.data.reverse() });" },
  );
  commit(folder);
  write(folder, { "edit.mjs": "export default (image) => image;" });
  expect(kindsOf((await runIn(folder, ["--against", "HEAD"])).results)).toEqual(["loosened"]);
});

test("a hasher may be named as another's base is", async () => {
  const before = { fixtures: "photos", hashers: { h: { type: "ahash" } }, tests: [{ transform: "flip" }] };
  const folder = project(before);
  commit(folder);
  write(folder, { "hashproof.yml": { ...before, hashers: { ...before.hashers, "h (base)": { type: "pdq" } } } });
  const ran = await runIn(folder, ["--against", "HEAD"]);
  expect(ran).toMatchObject({ status: 0 });
  expect(ran.results.hashers).toEqual((await runIn(folder)).results.hashers);
});

test("another seed makes random cases incomparable, and no others, which loosens the gate", async () => {
  const tests = [{ transform: "flip" }, { transform: { "gaussian-noise": { sigma: 0.9 } } }];
  const { out } = await runIn(project({ tests }));
  const { status, results } = await runIn(project({ tests, seed: 1 }), ["--baseline", join(out, "results.json")]);
  expect([status, kindsOf(results), results.baseline.incomparable]).toEqual([
    1,
    ["loosened"],
    ["gaussian-noise(sigma=0.9)"],
  ]);
});

test("a merge does not overwrite its own baseline", async () => {
  const folder = project();
  await cli(["run"], folder);
  await cli(["run", "--shard", "1/1", "--out", "shards"], folder);
  const merged = await cli(
    ["merge", "shards", "--baseline", "hashproof-results/results.json", "--out", "hashproof-results"],
    folder,
  );
  expect(merged).toMatchObject({ status: 2, stderr: expect.stringContaining("its own baseline") });
});

test("a run does not overwrite its own baseline", async () => {
  const folder = project();
  await cli(["run"], folder);
  expect(await cli(["run", "--baseline", "./hashproof-results/results.json"], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("its own baseline"),
  });
});

test("the base reads files in its own way, so a change of decode or max-size shows", async () => {
  const spec = { fixtures: "photos", hashers: { pdq: { type: "pdq" } }, tests: [{ transform: "flip" }] };
  const turned = await sharp("fixtures/photos/cats/chelsea.jpg").withMetadata({ orientation: 6 }).toBuffer();
  const folder = project(spec, { "photos/turned.jpg": turned });
  commit(folder);
  for (const change of [{ decode: "stored" }, { "max-size": 64 }]) {
    write(folder, { "hashproof.yml": { ...spec, ...change } });
    expect(kindsOf((await runIn(folder, ["--against", "HEAD"])).results)).toContain("compatibility");
  }
});

describe("a base hasher is never today's", () => {
  const CURES = /--against DIR.*--baseline FILE/;

  test("a model that git does not hold", async () => {
    const folder = modelProject({ ".gitignore": "*.onnx" });
    commit(folder);
    const { status, stderr } = await runIn(folder, ["--against", "HEAD"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('there is no file "model.onnx"')]);
    expect(stderr).toMatch(CURES);
  });

  test("a file named by its absolute path, in the work tree or outside it", async () => {
    const folder = modelProject();
    for (const model of [join(folder, "model.onnx"), MODEL]) {
      commit(folder, { "hashproof.yml": spec({ ...entry, model }) });
      expect(await runIn(folder, ["--against", "HEAD"])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/today's file/),
      });
    }
  });

  const READER = `import { readFileSync } from "node:fs";
    const atLoad = readFileSync("first.txt", "utf8");
    export default async (_, { weights }) => atLoad + readFileSync(await weights, "utf8");`;
  const reading = (weights) => spec({ type: "module", path: "hash.mjs", options: { weights, separator: "/" } });

  test.each(["first.txt", "weights.txt"])(
    "a module's relative path, %s, which opens the base's own file",
    async (file) => {
      const folder = project(reading("weights.txt"), { "hash.mjs": READER, "first.txt": "00", "weights.txt": "00" });
      commit(folder);
      write(folder, { [file]: "ff" });
      expect(changedHashes(await runIn(folder, ["--against", "HEAD"]))).toBe(4);
    },
  );

  test("an absolute path in a module's options, or after any key= in a command", async () => {
    const folder = project({}, { "hash.mjs": READER, "first.txt": "00", "weights.txt": "00" });
    const weights = join(folder, "weights.txt");
    const running = (word) => spec({ type: "command", command: [process.execPath, "hash.mjs", word] });
    for (const each of [reading(weights), running(`weights=${weights}`), running(`--model.path=${weights}`)]) {
      commit(folder, { "hashproof.yml": each });
      expect((await runIn(folder, ["--against", "HEAD"])).stderr).toMatch(/weights\.txt", which is today's file/);
    }
  });

  test("the spec's own folder", async () => {
    expect(await runIn(project(), ["--against", "."])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(CURES),
    });
  });

  test("the cures work", async () => {
    const base = modelProject();
    const candidate = modelProject({ "matrix.npy": NEW });
    expect(changedHashes(await runIn(candidate, ["--against", base]))).toBe(4);
    const stored = join((await runIn(base)).out, "results.json");
    const ran = await runIn(candidate, [
      "--baseline",
      stored,
      "--accept",
      "compatibility,regression",
      "--accept",
      "separation",
    ]);
    expect([ran.status, changedHashes(ran)]).toEqual([0, 4]);
  });
});

test.skipIf(spawnSync("git", ["lfs", "version"]).status !== 0)(
  "Git LFS supplies the base's files, and its fixtures need not be fetched",
  async () => {
    const origin = modelProject({ ".gitattributes": "*.npy filter=lfs -text\n*.jpg filter=lfs -text\n" });
    git(origin, "init", "--quiet", "--initial-branch=main");
    git(origin, "lfs", "install", "--local");
    const base = commit(origin);
    commit(origin, { "matrix.npy": NEW });
    const clone = shallowClone(origin, "--config", "filter.lfs.process=git-lfs filter-process");
    expect(git(clone, "show", "HEAD:matrix.npy")).toContain("git-lfs");
    const ran = await runIn(clone, ["--against", base]);
    expect(changedHashes(ran)).toBe(4);
    expect(ran.results.baseline.gone.fixtures).toEqual([]);
  },
);

test.each([
  [{}, "there is no such file"],
  [{ "base.json": "{" }, "JSON"],
  [{ "base.json": { format: 1 } }, "must have required property"],
  [{ "base.json": { format: 99 } }, "from a newer hashproof"],
])("a stored baseline that cannot be read is an error (%#)", async (files, message) => {
  expect(await runIn(project({}, files), ["--baseline", "base.json"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

describe("a hasher of the user's own", () => {
  const hasher = (salt) => `import { appendFileSync } from "node:fs";
export default ({ data }) => (appendFileSync(process.env.CALLS, process.pid + " "), (data[0] + ${salt}).toString(16).padStart(4, "0"));`;
  const own = (more = {}, tests = [{ transform: "flip" }]) => ({
    fixtures: "photos",
    distinct: false,
    tests,
    hashers: { h: { type: "module", path: "h.mjs", ...more } },
  });
  const counted = async (folder, args, env = {}) => {
    const calls = join(folderWith({ calls: "" }), "calls");
    const ran = await runIn(folder, args, { ...env, CALLS: calls });
    const pids = readFileSync(calls, "utf8").split(" ").filter(Boolean);
    // Timing comes last, and has a new process for each side.
    const ofTiming = ran.results?.timings ? [...new Set(pids)].slice(-2) : [];
    return { ...ran, calls: pids.filter((pid) => !ofTiming.includes(pid)).length };
  };

  test("is computed once if only the README has changed, and else from the commit's source too", async () => {
    const folder = project(own({ "depends-on": [] }), { "h.mjs": hasher(0), "README.md": "" });
    commit(folder);
    const { calls } = await counted(folder, []);
    write(folder, { "README.md": "New words." });
    const unchanged = await counted(folder, ["--against", "HEAD"]);
    expect([unchanged.status, unchanged.calls, unchanged.results.timings]).toEqual([0, calls, undefined]);
    write(folder, { "h.mjs": hasher(1) });
    const changed = await counted(folder, ["--against", "HEAD"]);
    expect([changed.status, changed.calls, changedHashes(changed)]).toEqual([1, calls + 8, 4]);
  });

  test("without depends-on is never taken to be unchanged, nor cached", async () => {
    const folder = project(own(), { "h.mjs": 'export { default } from "./inner.mjs";', "inner.mjs": hasher(0) });
    const env = { HASHPROOF_CACHE: folderWith() };
    commit(folder);
    await counted(folder, [], env);
    write(folder, { "inner.mjs": hasher(1) });
    expect(changedHashes(await counted(folder, ["--against", "HEAD"], env))).toBe(4);
  });

  test.each([
    [{ type: "command", command: ["installed", "settings.json", "{file}"] }, "would run today's program"],
    [
      { type: "command", command: ["python3", "hash.py"], "depends-on": ["uv.lock"] },
      "would run with today's packages",
    ],
    [{ type: "onnx", model: { huggingface: "o/m", revision: "main" }, threshold: 0.9 }, "Pin a commit"],
  ])("%j is not taken for the base", async (h, message) => {
    const folder = project({ hashers: { h } }, { "settings.json": {}, "hash.py": "", "uv.lock": "1" });
    commit(folder);
    write(folder, { "uv.lock": "2" });
    expect(await runIn(folder, ["--against", "HEAD"], { HF_ENDPOINT: "http://127.0.0.1:9" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("is not shared with a base folder inside the repository", async () => {
    const spec = { ...own({ path: "../h.mjs" }), fixtures: "../photos" };
    const folder = project({}, { "h.mjs": hasher(0), "ci/hashproof.yml": spec, "base/hashproof.yml": spec });
    commit(folder);
    expect(await counted(join(folder, "ci"), ["--against", "../base"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("today's file"),
    });
  });

  test("is refused when the commit lacks what it loads, or when it comes from the PATH", async () => {
    const folder = project(own(), {
      "h.mjs": 'export { default } from "./built.mjs";',
      "built.mjs": hasher(0),
      ".gitignore": "built.mjs",
    });
    commit(folder);
    expect(await counted(folder, ["--against", "HEAD"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--against DIR"),
    });
    commit(folder, {
      "hashproof.yml": {
        ...own(),
        hashers: { h: { type: "command", command: ["installed-hasher"], "depends-on": ["h.mjs"] } },
      },
    });
    expect(await counted(folder, ["--against", "HEAD"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would run today's program"),
    });
  });
});

test("the model upgrade in examples fails as the README shows", async () => {
  const { status, summary } = await runIn(".", [
    "examples/model-upgrade/after/hashproof.yml",
    "--against",
    "examples/model-upgrade/before",
  ]);
  expect(status).toBe(1);
  // The figures may differ in the last digit on another processor.
  const headings = (text) => [/## \S+ hashproof.*/, /\*\*.*?\*\*/].map((pattern) => pattern.exec(text)[0]);
  expect(headings(summary)).toEqual(headings(readFileSync("README.md", "utf8")));
});
