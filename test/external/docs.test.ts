import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readSpec } from "../../src/spec/spec.ts";
import { PYTHON, python } from "../support/external.ts";
import { commit } from "../support/git.ts";
import { CLI, execute, folderWith, MODEL, MODEL_INPUT, photo, project, runIn, write } from "../support/workspace.ts";

const pages = ["README.md", ...globSync(["docs/*.md", "examples/*/README.md", "fixtures/README.md"])];
const blocks = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, language, text]) => ({
    page,
    language,
    text,
  })),
);
const blockOf = (page, language) =>
  blocks.find((block) => block.page === `docs/${page}.md` && block.language === language).text;
const yaml = blocks
  .filter(({ language }) => language === "yaml")
  .map((block) => ({ ...block, value: parse(block.text) }));
const isWorkflow = ({ value }) => "jobs" in value;
const isOtherCi = ({ page }) => page.endsWith("other-ci.md");

/** A user's folder with every file that the examples name. */
function folderFor(spec) {
  const images = [
    "a.jpg",
    "b.jpg",
    "in.jpg",
    "reuploads/a.webp",
    "uploads/a.png",
    "more-photos/a.jpg",
    "collisions/1.png",
    "collisions/2.png",
    "photos/tower/1.jpg",
    "photos/tower/2.jpg",
  ];
  const photos = globSync("*/*.jpg", { cwd: "fixtures/photos" }).sort().slice(5);
  const standIns = ["uv.lock", "package-lock.json", "model.onnx", "neuralhash_128x96_seed1.dat", "dinov2-small.onnx"];
  return project(spec, {
    ...Object.fromEntries(images.map((name, index) => [name, photo(photos[index])])),
    ...Object.fromEntries(standIns.map((name) => [name, ""])),
    "preprocessor_config.json": {},
    "models/embedder.onnx": readFileSync(MODEL),
    "hash.py": `import sys, imagehash\nfrom PIL import Image\n${blockOf("own-hashers", "python")}`,
    "hash.mjs": blockOf("own-hashers", "js"),
    "edit.mjs": blockOf("transforms", "js"),
    "pairs.csv": blockOf("false-matches", "csv"),
  });
}

const env = { PATH: dirname(PYTHON) + delimiter + process.env.PATH };

test.each(yaml.filter((block) => !isWorkflow(block) && !isOtherCi(block)))(
  "a spec in $page runs (%#)",
  async ({ value, text }) => {
    const part = Array.isArray(value) ? { tests: value } : Object.values(value)[0].type ? { hashers: value } : value;
    const neural = text.includes("[neural]")
      ? { neural: { type: "onnx", model: MODEL, input: MODEL_INPUT, projection: { bits: 96 } } }
      : {};
    const spec = { hashers: { pdq: { type: "pdq" }, ...neural }, tests: [{ transform: "flip" }], ...part };
    if (part.pairs)
      Object.assign(spec, { fixtures: ["photos", "a.jpg", "b.jpg"], pairs: { ...part.pairs, file: "pairs.csv" } });
    const folder = folderFor(spec);
    // These two models cannot be committed; the tests of their hashers run stand-ins.
    if (/dinov2|neuralhash/.test(text))
      return expect((await readSpec(join(folder, "hashproof.yml"))).hashers).toHaveLength(1);
    const { status, stderr } = await runIn(folder, [], env);
    expect(status, stderr).toBeLessThan(2);
  },
);

test.each(yaml.filter(isWorkflow))("the workflow in $page gives the Action only inputs that it has", ({ value }) => {
  const steps = Object.values(value.jobs)
    .flatMap((job) => job.steps)
    .filter(({ uses }) => uses?.includes("hashproof"));
  expect(steps).toHaveLength(1);
  expect(Object.keys(parse(readFileSync("action.yml", "utf8")).inputs)).toEqual(
    expect.arrayContaining(Object.keys(steps[0].with ?? {})),
  );
});

test.each(["history", "transforms", "shards", "other-ci"])("the commands in docs/%s.md run", async (page) => {
  const folder = folderFor({ tests: [{ transform: "flip" }] });
  const base = commit(folder);
  const script = blockOf(page, "sh")
    .replace("npm ci\nnpx ", "")
    .replace(/^(.*)1\/3(.*)shards\/1.*$/m, 'for i in 1 2 3; do $1"$i/3"$2"shards/$i"; done');
  const shell = `set -e\nhashproof() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`;
  const { status, stderr } = await execute("sh", ["-c", shell], {
    cwd: folder,
    env: { ...process.env, BASE_COMMIT: base, HASHPROOF_CACHE: folderWith() },
  });
  expect(status, stderr).toBe(0);
});

test("the program in docs/library.md runs", async () => {
  const folder = folderFor({});
  const installed = join(folder, "node_modules/hashproof");
  mkdirSync(installed, { recursive: true });
  cpSync("package.json", join(installed, "package.json"));
  symlinkSync(resolve("build"), join(installed, "dist"));
  write(folder, { "program.mjs": blockOf("library", "js") });
  const ran = await execute(process.execPath, ["program.mjs"], {
    cwd: folder,
    env: { ...process.env, HASHPROOF_CACHE: folderWith() },
  });
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(/^pass ## ✅/) });
});

test("the matrix in docs/onnx.md is the one that the golden hashes come from", () => {
  const script = `import hashlib, numpy as np\nS, N, dimensions = 0, 96, 1024\n${blockOf("onnx", "python")}print(int(matrix[0, 0]), matrix.shape)`;
  const sign = createHash("shake256", { outputLength: 1 }).update("hashproof projection 0").digest()[0] % 2 ? 1 : -1;
  expect(python("-c", script).trim()).toBe(`${sign} (96, 1024)`);
});

test.each(pages)("every link in %s leads somewhere", (page) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
