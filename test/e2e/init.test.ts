import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { commit, git } from "../support/git.ts";
import { echoModel } from "../support/onnx.ts";
import { cli, folderWith, MODEL, PHOTOS, photo, project, readJson, runIn, write } from "../support/workspace.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

function withoutSpec(files) {
  const folder = project({}, files);
  rmSync(join(folder, "hashproof.yml"));
  return folder;
}

test("writes a spec that passes today, fits its schema, and fails for a collapsed hasher", async () => {
  const folder = withoutSpec({
    "models/net, v2.onnx": readFileSync(MODEL),
    "models/broken.onnx": "not a model",
    "docs/logo.jpg": photo("birds/owl.jpg"),
    ...Object.fromEntries([..."abcde"].map((name) => [`node_modules/x/${name}.png`, ""])),
  });
  const env = { HASHPROOF_CACHE: folderWith() };
  expect(await cli(["init"], folder, env)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /Wrote hashproof.yml.*"net, v2", "pdq" on 4 images from "photos".*Left out "models\/broken.onnx".*CHECK.*Next: hashproof run\n$/s,
    ),
  });
  expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([".github"]);
  const text = read(folder, "hashproof.yml");
  const spec = parse(text);
  expect(spec).toMatchObject({ fixtures: "photos", hashers: { "net, v2": { input: { size: 224 } }, pdq: {} } });
  const schema = readJson(folder, /\$schema=(.*)/.exec(text)[1]);
  expect(new Ajv({ strict: false }).validate(schema, spec)).toBe(true);

  const { status, results } = await runIn(folder, [], env);
  expect(status).toBe(0);
  for (const { cases, checks, distinct } of Object.values(results.hashers)) {
    expect([distinct.outcome, checks[0].expect]).toEqual(["pass", "min-separation"]);
    for (const { actual, limit } of [...checks, ...cases.flatMap((each) => each.checks)])
      expect(actual - limit).toBeLessThan(0.061);
  }

  spec.hashers["net, v2"] = { type: "module", path: "same.mjs", threshold: 0.9 };
  write(folder, { "hashproof.yml": spec, "same.mjs": 'export default () => "ff00";' });
  expect((await runIn(folder, [], env)).stdout).toContain("the separation is 0.0%");
});

test("pools tokens and feature maps, and marks that as a guess", async () => {
  const giving = (...reshape) => echoModel([1, 3, 8, 8], { reshape });
  const folder = withoutSpec({
    "a.onnx": giving(1, 4, 48),
    "b.onnx": giving(1, 12, 4, 4),
    "c.onnx": giving(1, 192, 1, 1),
  });
  expect((await cli(["init"], folder)).stdout).not.toContain("Left out");
  const text = read(folder, "hashproof.yml");
  const { a, b, c } = parse(text).hashers;
  expect([a.pooling, b.pooling, c.pooling]).toEqual(["cls", "mean", undefined]);
  expect(text.match(/CHECK.*\n +pooling/g)).toHaveLength(2);
});

test("overwrites nothing", async () => {
  const kept = { ".github/workflows/hashproof.yml": "mine", "hashproof.schema.json": "mine" };
  const folder = withoutSpec(kept);
  expect((await cli(["init"], folder)).status).toBe(0);
  write(folder, { "hashproof.yml": "mine" });
  expect(await cli(["init"], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("already there") });
  expect([...Object.keys(kept), "hashproof.yml"].map((name) => read(folder, name))).toEqual(["mine", "mine", "mine"]);
});

test("in a monorepo puts the workflow at the root, and asks for Git LFS where it is used", async () => {
  const root = folderWith();
  commit(root, { ".gitattributes": "*.jpg filter=lfs\n" });
  cpSync(join(PHOTOS, "birds/owl.jpg"), join(root, "apps/search/owl.jpg"));
  const { stdout } = await cli(["init", "apps/search", "--action", "us/hashproof@v2"], root);
  expect(stdout).toContain('Next: hashproof run "apps/search/hashproof.yml"');
  expect(parse(read(root, ".github/workflows/hashproof-apps-search.yml")).jobs.hashproof.steps).toMatchObject([
    { with: { lfs: true } },
    { uses: "us/hashproof@v2", with: { "working-directory": "apps/search" } },
    { with: { path: "apps/search/hashproof-results/report.html" } },
  ]);
  expect((await runIn(join(root, "apps/search"))).status).toBe(0);
});

test("a first run leaves nothing for git to add", async () => {
  const folder = withoutSpec();
  commit(folder);
  await cli(["init"], folder);
  commit(folder);
  expect((await cli(["run"], folder)).status).toBe(0);
  expect(git(folder, "status", "--porcelain", "--ignored")).toBe("!! hashproof-results/");
});

test("warns of files that the workflow's checkout will lack", async () => {
  const folder = withoutSpec({ "net.onnx": readFileSync(MODEL) });
  commit(folder, { ".gitignore": "*.onnx\n" });
  expect((await cli(["init"], folder)).stdout).toContain('git ignores "net.onnx": commit');
});

test.each([
  [[], /^Found no images here/],
  [["--fixtures", "nowhere"], /^found no image at "nowhere"/],
  [["--action", "hashproof"], /^A workflow cannot use "hashproof"/],
  [["--fixtures", PHOTOS, "--model", "nowhere.onnx"], /^Cannot use "nowhere.onnx": there is no such file/],
])("refuses %j, and leaves nothing behind", async (args, message) => {
  const folder = folderWith();
  expect(await cli(["init", ...args], folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(folder)).toEqual([]);
});
