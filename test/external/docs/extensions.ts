// The examples of docs/development.md, each added to a copy of the source as that page says.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { execute, folderWith, photo, project, readJson, write } from "../../support/workspace.ts";

/** No built-in hasher answers with a set. This one gives the coarse colours of an image. */
const COLOURS = `import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";

export const colours = defineHasher({
  type: "colours",
  doc: "",
  options: {},
  revision: 1,
  baseRule: SELF_CONTAINED,
  defaultThreshold: () => 0.9,
  open: () => ({ image: { data } }) =>
    new Set(Array.from({ length: data.length / 3 }, (_, at) => data.slice(3 * at, 3 * at + 3).map((value) => value >> 5).join("-"))),
});`;

/** Builds the copy, and gives a function that runs its CLI. `file` is from src, and `list` starts its folder's list. */
async function buildWith(...additions) {
  const root = folderWith();
  const copied = ["src", "scripts", "package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"];
  for (const path of copied) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  for (const { file, text, list = "const all = [" } of additions) {
    const [, folder, rest, name] = /^(\w+)\/(.*?(\w+)\.ts)$/.exec(file);
    const index = readFileSync(join(root, "src", folder, "index.ts"), "utf8");
    expect(index).toContain(list);
    write(join(root, "src"), {
      [file]: text,
      [`${folder}/index.ts`]: `import { ${name} } from "./${rest}";\n${index.replace(list, `$&${name}, `)}`,
    });
  }
  write(root, { "tsconfig.src.json": { extends: "./tsconfig.json", include: ["src"] } });
  for (const args of [
    ["node_modules/typescript/bin/tsc", "-p", "tsconfig.src.json"],
    ["--import", "tsx", "scripts/bundle.ts", "build"],
  ]) {
    const ran = await execute(process.execPath, args, { cwd: root });
    expect(ran.status, ran.stdout + ran.stderr).toBe(0);
  }
  const env = { ...process.env, HASHPROOF_CACHE: folderWith() };
  return (cwd, ...args) => execute(process.execPath, [join(root, "build/cli.js"), ...args], { cwd, env });
}

const output = (folder, name) => readFileSync(join(folder, "hashproof-results", name), "utf8");

export async function metricWorks(text) {
  const cli = await buildWith({ file: "metrics/jaccard.ts", text }, { file: "hashers/colours.ts", text: COLOURS });
  const spec = { hashers: { h: { type: "colours" } }, tests: [{ transform: "flip" }], snapshot: "hashproof.lock" };
  const folder = project(spec);
  expect((await cli(folder, "run", "--update")).status).toBe(0);
  const same = await cli(folder, "run");
  expect(same.status, same.stdout + same.stderr).toBe(0);
  const { h } = readJson(folder, "hashproof-results/results.json").hashers;
  // A flip keeps every colour.
  expect(h).toMatchObject({ metric: "jaccard", cases: [{ min: 1 }], distinct: { pairs: 6, falseMatches: 0 } });
  expect((await cli(folder, "report", "--format", "markdown")).stdout).toContain("Jaccard index");

  write(folder, {
    "hashproof.yml": { fixtures: "photos", ...spec, hashers: { h: { type: "phash", threshold: 0.9 } } },
  });
  expect(await cli(folder, "run")).toMatchObject({ status: 1, stdout: expect.stringContaining("1 set to 64 bits") });
}

export async function checkWorks(text) {
  const cli = await buildWith({ file: "checks/kinds/variety.ts", text });
  const folder = project();
  expect(await cli(folder, "run")).toMatchObject({ status: 0, stdout: expect.stringContaining("all 2 checks passed") });
  write(folder, { "photos/again.jpg": photo("birds/owl.jpg") });
  expect((await cli(folder, "run")).status).toBe(1);
  expect(output(folder, "summary.md")).toContain("`phash` gives two fixtures one hash. <br>Check that the hasher");
  expect(output(folder, "junit.xml")).toContain('<failure type="variety"');
  expect((await cli(folder, "report")).status).toBe(0);
  expect(output(folder, "report.html")).toContain("gives two fixtures one hash.");
}

export async function rendererWorks(text) {
  const cli = await buildWith({ file: "report/tap.ts", text, list: "Record<string, Renderer> = {" });
  const folder = project();
  await cli(folder, "run");
  expect(output(folder, "checks.tap")).toBe("1..1\nok - distinct\n");
  expect((await cli(folder, "report", "--format", "tap")).stdout).toBe(output(folder, "checks.tap"));
}
