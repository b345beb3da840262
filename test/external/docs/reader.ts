// Where a reader of the docs would be: a shell, in a repository of their own or in a clone of this one.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { expect } from "vitest";
import { PYTHON } from "../../support/external.ts";
import { commit } from "../../support/git.ts";
import { CLI, execute, folderWith, MODEL, photo, project } from "../../support/workspace.ts";

/** One cache for all examples, since several run the same work. */
export const env = { PATH: dirname(PYTHON) + delimiter + process.env.PATH, HASHPROOF_CACHE: folderWith() };

/**
 * The installs do nothing here: install.test.ts runs npm's, .ci/run has just run `npm ci`, `npm test` and pip's, and
 * `npx` would look in the registry for what it does not find.
 */
const COMMANDS = `
hashproof() { node "${CLI}" "$@"; }
tsx() { node "${resolve("node_modules/.bin/tsx")}" "$@"; }
npx() { "$@"; }
npm() { [[ $1 =~ ^(ci|install|test)$ ]]; }
pip() { [[ $1 = install && ($2 != -r || -f $3) ]]; }
`;

/** Stops at the first line that fails, even before an `&&`, and expects `status` of the whole. */
export async function shell(script, cwd, { status = 0, variables = {} } = {}) {
  const ran = await execute("bash", ["--norc", "-euo", "pipefail", "-c", COMMANDS + script.replaceAll(" && ", "; ")], {
    cwd,
    env: { ...process.env, ...env, ...variables },
  });
  expect(ran.status, ran.stdout + ran.stderr).toBe(status);
  return ran;
}

const IMAGES = [
  "a.jpg",
  "b.jpg",
  "in.jpg",
  "uploads/a.png",
  "more-photos/a.jpg",
  "collisions/1.png",
  "collisions/2.png",
  "photos/tower/1.jpg",
  "photos/tower/2.jpg",
];

/** A repository with the images and the model that the examples name, and a spec with `overrides`. */
export function repository(overrides = {}, files = {}) {
  const photos = globSync("*/*.jpg", { cwd: "fixtures/photos" }).sort().slice(5);
  const folder = project(
    { hashers: { pdq: { type: "pdq" } }, tests: [{ transform: "grayscale" }], ...overrides },
    {
      ...Object.fromEntries(IMAGES.map((name, index) => [name, photo(photos[index])])),
      "reuploads/a.webp": photo(photos[0]),
      "models/embedder.onnx": readFileSync(MODEL),
      ...files,
    },
  );
  commit(folder);
  return folder;
}

/** A clone whose `dist` is today's source. What the examples write to is copied. */
export function clone() {
  const folder = folderWith();
  for (const path of ["hashproof.yml", "fixtures", "examples", "docs/neuralhash-study.md", "test/golden"])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve("build"), join(folder, "dist"));
  symlinkSync(resolve("scripts"), join(folder, "scripts"));
  return folder;
}
