import { spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const CLI = resolve("build/cli.js");
export const PHOTOS = resolve("fixtures/photos");
export const MODEL = resolve("fixtures/models/mobilenetv3-small.onnx");
export const MODEL_INPUT = { size: 224, mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };
export const FEW_PHOTOS = ["animals/dog.jpg", "birds/owl.jpg", "objects/coffee.jpg", "windmills/windmill-5.jpg"];

export const photo = (name) => readFileSync(join(PHOTOS, name));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

let root;

/** Removes all that `folderWith` has made. setup.ts calls it after each test file. */
export function removeFolders() {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  root = undefined;
}

/** A new folder holding `files`. A value that is neither text nor bytes is written as JSON, which is also YAML. */
export function folderWith(files = {}) {
  root ??= realpathSync(mkdtempSync(join(tmpdir(), "hashproof-test-")));
  const folder = mkdtempSync(join(root, "w"));
  write(folder, files);
  return folder;
}

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const raw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
}

/** A user's repository: a few photos, and a spec with `overrides`. */
export function project(overrides = {}, files = {}) {
  const spec = { fixtures: "photos", hashers: { phash: { type: "phash" } }, ...overrides };
  const folder = folderWith({ "hashproof.yml": spec, ...files });
  for (const name of FEW_PHOTOS) cpSync(join(PHOTOS, name), join(folder, "photos", name));
  return folder;
}

export function execute(command, args, options = {}) {
  return new Promise((done, fail) => {
    const child = spawn(command, args, options);
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"])
      child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
    child.on("error", fail).on("close", (status) => done({ status, ...output }));
  });
}

/** Each call has an empty cache, unless `env` names one. */
export function cli(args, cwd = ".", env = {}) {
  return execute(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, HASHPROOF_CACHE: folderWith(), ...env },
  });
}

/** Runs a folder's spec; `results` and `summary` are there if the run could be done. */
export async function runIn(folder, args = [], env = {}) {
  const out = folderWith();
  const ran = await cli(["run", "--out", out, ...args], folder, env);
  if (ran.status === 2) return ran;
  return {
    ...ran,
    out,
    results: readJson(out, "results.json"),
    summary: readFileSync(join(out, "summary.md"), "utf8"),
  };
}
