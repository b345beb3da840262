// Checks that a build gives the hashes and figures of an earlier commit's `dist`, fails wherever that fails, and opens
// what it stored. The gate's rules and the advice may differ.
//   [BUNDLE=build] npx tsx bench/compare-release.ts [COMMIT]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { execa } from "execa";
import { bundled, temporary } from "./timing.ts";

const COMMIT = process.argv[2] ?? "fe9870f";
const SHOWN_DIFFERENCES = 10;
/** The fields of the results that follow from the gate's rules, and not from the images alone. */
const JUDGEMENTS = new Set([
  "advice",
  "outcome",
  "passed",
  "verdict",
  "p",
  "alpha",
  "tested",
  "curves",
  "changes",
  "separation",
]);

interface Build {
  cli: string;
  cache: string;
}

interface Finding {
  kind: string;
  hasher?: string;
}

/** The part of results.json that is read here. The source's own type may describe a later format than the commit's. */
interface StoredResults extends Record<string, unknown> {
  failures: Finding[];
  accepted: Finding[];
}

interface Run {
  /** The folder with its reports. */
  out: string;
  /** All that must be equal. */
  outcome: { failures: Record<string, boolean> } & Record<string, unknown>;
}

const project = temporary();
const released = extract(COMMIT);
const current: Build = { cli: bundled("cli.js"), cache: temporary() };

function extract(commit: string): Build {
  const folder = temporary();
  const archive = execFileSync("git", ["archive", commit, "dist", "package.json"], { maxBuffer: 1 << 30 });
  execFileSync("tar", ["-x"], { input: archive, cwd: folder });
  // It takes sharp and ONNX Runtime from here if they have the versions that it pins, and installs them otherwise.
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return { cli: join(folder, "dist/cli.js"), cache: temporary() };
}

/** Runs a command in the project. A failed check is an outcome; any other failure is an error. */
async function hashproof({ cli, cache }: Build, args: string[], env: Record<string, string> = {}) {
  const options = { cwd: project, env: { HASHPROOF_CACHE: cache, ...env }, reject: false };
  const { exitCode, stdout, stderr } = await execa(process.execPath, [cli, ...args], options);
  if (exitCode !== 0 && !(exitCode === 1 && args[0] === "run"))
    throw new Error(`${cli} ${args.join(" ")} exited with ${exitCode}: ${stderr}`);
  return { exitCode, stdout };
}

async function run(build: Build, args: string[], env?: Record<string, string>): Promise<Run> {
  const out = temporary();
  await hashproof(build, ["run", "--no-pictures", "--out", out, ...args], env);
  const results: StoredResults = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const withoutJudgement = (key: string, value: unknown) => (JUDGEMENTS.has(key) ? undefined : value);
  const { fixtures, hashers, comparisons } = results;
  const figures = JSON.parse(JSON.stringify({ fixtures, hashers, comparisons }, withoutJudgement));
  // As an object, so that a later build may have more entries.
  const setOf = (findings: Finding[]) =>
    Object.fromEntries(findings.map(({ kind, hasher }) => [`${kind} ${hasher ?? ""}`.trim(), true]));
  return { out, outcome: { ...figures, failures: setOf(results.failures), accepted: setOf(results.accepted) } };
}

/** Where `after` departs from `before`. A field that only `after` has is new, and no difference. */
function differences(before: unknown, after: unknown, path = ""): string[] {
  const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after))
    return before === after ? [] : [`${path}: ${JSON.stringify(before)} became ${JSON.stringify(after)}`];
  const keys = Array.isArray(before) ? ["length", ...Object.keys(before)] : Object.keys(before);
  return keys.flatMap((key) => differences(before[key], after[key], `${path}.${key}`));
}

function expectSame(what: string, before: unknown, after: unknown): void {
  const found = differences(before, after);
  console.log(found.length === 0 ? `same     ${what}` : `DIFFERS  ${what}, in ${found.length} places`);
  for (const line of found.slice(0, SHOWN_DIFFERENCES)) console.log(`           ${line.slice(0, 500)}`);
  if (found.length > 0) process.exitCode = 1;
}

/** Runs both builds alike, and compares them. */
async function runBoth(what: string, args: string[], env?: Record<string, string>): Promise<[Run, Run]> {
  const [before, after] = await Promise.all([run(released, args, env), run(current, args, env)]);
  const kinds = new Set(Object.keys(before.outcome.failures).map((failure) => failure.split(" ")[0]));
  const verdict = kinds.size === 0 ? "passes" : `fails ${[...kinds].join(", ")}`;
  expectSame(`${what} (${verdict})`, before.outcome, after.outcome);
  return [before, after];
}

/** The wording of a report may change, so this only asks that each is rendered and names every hasher. */
async function render(what: string, results: string, ...args: string[]): Promise<void> {
  for (const format of ["markdown", "terminal", "junit", "html"]) {
    const file = join(temporary(), "report");
    await hashproof(current, ["report", results, "--format", format, "--out", file, "--no-pictures", ...args]);
    const text = readFileSync(file, "utf8");
    const missing = Object.keys(HASHERS).filter((name) => !text.includes(name));
    if (missing.length > 0) throw new Error(`The ${format} report of ${what} lacks ${missing.join(", ")}.`);
  }
  console.log(`renders  ${what}`);
}

/** Converts the tests' made-up network, which has every kind of layer that NeuralHash has, into the project. */
async function importStandIn(): Promise<void> {
  const from = temporary();
  const files: Record<string, string> = JSON.parse(readFileSync("test/golden/neuralhash.json", "utf8")).files.float32;
  for (const part of ["net", "shape", "weights"])
    writeFileSync(join(from, `NeuralHashv3b-current.espresso.${part}`), Buffer.from(files[part]!, "base64"));
  const bytes = createHash("shake256", { outputLength: 96 * 128 })
    .update("seed")
    .digest();
  const matrix = Float32Array.from(bytes, (byte) => byte - 127.5);
  writeFileSync(join(from, SEED_FILE), Buffer.concat([Buffer.alloc(128), Buffer.from(matrix.buffer)]));
  await hashproof(released, ["import", "neuralhash", from, "--out", "apple"]);
}

function writeSpec(name: string, spec: object): string {
  writeFileSync(join(project, name), JSON.stringify(spec, null, 1));
  return name;
}

const SEED_FILE = "neuralhash_128x96_seed1.dat";
const MOBILENET = {
  type: "onnx",
  model: resolve("fixtures/models/mobilenetv3-small.onnx"),
  input: { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] },
};
const HASHERS = {
  ...Object.fromEntries(
    ["ahash", "dhash", "phash", "whash", "colorhash", "pdq", "blockhash"].map((type) => [type, { type }]),
  ),
  dihedral: { type: "pdq", dihedral: true },
  embedding: { ...MOBILENET, threshold: 0.8 },
  projected: { ...MOBILENET, center: true, projection: { bits: 96 } },
  neuralhash: { type: "neuralhash", model: "apple/model.onnx", seed: `apple/${SEED_FILE}` },
};

/** Options that make a hasher worse, looser, or of another length. */
const CHANGED_HASHERS = {
  ...HASHERS,
  ahash: { type: "ahash", size: 2 },
  dhash: { type: "dhash", size: 16 },
  phash: { type: "phash", "highfreq-factor": 1 },
  whash: { type: "whash", threshold: 0.8 },
  blockhash: { type: "blockhash", method: "quick" },
  dihedral: { type: "pdq" },
  embedding: { ...HASHERS.embedding, input: { ...MOBILENET.input, fit: "crop" } },
  projected: { ...HASHERS.projected, center: false },
};

/** Enough fixtures for the significance tests to decide, and of each kind of limit some that hold and some that do not. */
const LIMITS = {
  fixtures: ["photos/animals", "photos/birds", "photos/cats", "photos/windmills"],
  hashers: HASHERS,
  tests: [
    { transform: { jpeg: { quality: [90, 20] } }, expect: { "min-similarity": 0.9, "match-rate": 0.9 } },
    { transform: { "gaussian-noise": { sigma: 0.05 } }, expect: { "mean-similarity": 0.95 } },
    { transform: "flip", expect: { "max-similarity": 0.75 } },
    { transform: { rotate: { degrees: { from: 0, to: 12, steps: 3 } } }, expect: { "holds-to": 4 } },
  ],
  distinct: {
    extra: "photos",
    same: ["photos/hammers"],
    scale: { database: 1e6, queries: 1e9, "flag-after": 30, accounts: 1e7 },
    expect: { "min-auc": 0.95, "min-recall": 0.7, "max-look-alike-gap": 0.1 },
  },
  pairs: {
    match: [["photos/windmills/windmill-5.jpg", "photos/windmills/windmill-9.jpg"]],
    differ: [["photos/animals/dog.jpg", "photos/birds/owl.jpg"]],
  },
  regression: { against: { dihedral: "pdq", dhash: "phash" } },
};

cpSync("fixtures/photos", join(project, "photos"), { recursive: true });
await importStandIn();

const presets = writeSpec("presets.yml", {
  fixtures: ["animals/dog.jpg", "birds/owl.jpg", "objects/handwriting.jpg"].map((name) => `photos/${name}`),
  hashers: HASHERS,
  tests: readdirSync(join(released.cli, "../presets")).map((file) => ({
    preset: parse(file).name,
    expect: { "mean-similarity": 0.7 },
  })),
});
await runBoth("every preset", [presets]);

const limits = writeSpec("hashproof.yml", LIMITS);
const changed = writeSpec("changed.yml", { ...LIMITS, hashers: CHANGED_HASHERS });
const [first, firstNow] = await runBoth("limits", [limits]);
await render("its results", first.out);

// Messages name the baseline's file, so both builds' results take the same place in turn.
const againstStored = ({ out }: Run) => {
  cpSync(join(out, "results.json"), join(project, "baseline.json"));
  return [changed, "--baseline", "baseline.json"];
};
const [compared] = await runBoth("changed hashers against its results", againstStored(first));
await render("its results with a baseline", compared.out);
await runBoth("the same, with two kinds accepted", [...againstStored(first), "--accept", "compatibility,loosened"]);
const againstOwn = await run(current, againstStored(firstNow));
expectSame("changed hashers against each build's own results", compared.outcome, againstOwn.outcome);

// The fixtures open sealed results if they are the same, and a key opens them even if they are not.
const [sealed] = await runBoth("a private run", [limits, "--private"]);
await runBoth("changed hashers against its sealed results", [...againstStored(sealed), "--private"]);
await render("its sealed results", sealed.out);
const key = { HASHPROOF_PRIVATE_KEY: "a made-up key for this comparison" };
const keyed = await run(released, [limits, "--private"], key);
// More fixtures, not fewer: on ten, the release fails a narrower gap that today's test for noise cannot confirm.
const fixtures = [...LIMITS.fixtures, "photos/mountains"];
const more = writeSpec("more.yml", { ...LIMITS, hashers: CHANGED_HASHERS, fixtures });
await runBoth(
  "other fixtures against results sealed by a key",
  [...againstStored(keyed).with(0, more), "--private"],
  key,
);

// A history's baseline is its last run that passed.
const ungated = writeSpec("ungated.yml", {
  fixtures: LIMITS.fixtures,
  hashers: HASHERS,
  tests: LIMITS.tests.map(({ transform }) => ({ transform })),
  distinct: false,
});
const [passed] = await runBoth("no limits", [ungated]);
for (const [index, { out }] of [passed, first].entries())
  await hashproof(released, ["history", "history", "--record", out, "--commit", String(index).repeat(40)]);
await runBoth("changed hashers against its history", [changed, "--baseline", "history"]);
const entries = async (build: Build) => JSON.parse((await hashproof(build, ["history", "history", "--json"])).stdout);
expectSame("the entries of its history", await entries(released), await entries(current));
await hashproof(current, ["history", "history"]);
await render("its history", passed.out, "--history", "history");

console.log(process.exitCode ? `\nThe build differs from ${COMMIT}.` : `\nThe build agrees with ${COMMIT}.`);
