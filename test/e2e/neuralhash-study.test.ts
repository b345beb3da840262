import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { appleFiles, golden } from "../support/neuralhash.ts";
import { cli, execute, folderWith, MODEL, PHOTOS, runIn, write } from "../support/workspace.ts";

const EXAMPLE = "examples/neuralhash-study";
const NAMES = ["cats/chelsea.jpg", "cats/kitten-yarn.jpg", "objects/coffee.jpg"];
const expected = NAMES.map((name) => golden.reference[name]);

/** The example in a clone that has only a few of the photos. */
function clone() {
  const root = folderWith();
  cpSync(join(EXAMPLE, "hashproof.yml"), join(root, EXAMPLE, "hashproof.yml"));
  cpSync(MODEL, join(root, "fixtures/models/mobilenetv3-small.onnx"));
  for (const name of NAMES) cpSync(join(PHOTOS, name), join(root, "fixtures/photos", name));
  return root;
}

test("two commands lead from Apple's files to the study", async () => {
  const root = clone();
  const from = folderWith(appleFiles("float16", {}, "NeuralHashv3b_fp16-current"));
  const { stdout } = await cli(["import", "neuralhash", from, "--out", "apple", "--fixtures", "fixtures/photos"], root);
  const { results } = await runIn(root, [/hashproof run (.*)/.exec(stdout)[1]]);
  expect(results.hashers.neuralhash.originals).toEqual(expected);
  expect(results.hashers.neuralhash.cases.length).toBeGreaterThan(27);
});

test("the example takes Apple's model as its comment says", async () => {
  const folder = join(clone(), EXAMPLE);
  await cli(["import", "neuralhash", folderWith(appleFiles()), "--out", "apple"], folder);
  const spec = readFileSync(join(folder, "hashproof.yml"), "utf8");
  write(folder, { "hashproof.yml": spec.replace(/# (neuralhash: .*\n) {2}mobilenet:\n( {4}.*\n)+/, "$1") });
  const { stdout } = await cli(["hash", "--hasher", "neuralhash", join(PHOTOS, NAMES[0])], folder);
  expect(stdout.split(" ")[0]).toBe(expected[0]);
});

test("the example runs as it is, and its results fill the page's tables", async () => {
  const { status, out } = await runIn(join(clone(), EXAMPLE));
  expect(status).toBe(0);
  const page = join(out, "page.md");
  cpSync("docs/neuralhash-study.md", page);
  const script = ["--import", "tsx", "scripts/neuralhash-study.ts", page, join(out, "results.json")];
  expect(await execute(process.execPath, script)).toMatchObject({ status: 0 });
  const text = readFileSync(page, "utf8");
  // The study's effects are paired with our cases by their order.
  expect(text).toMatch(/ColorBoosting +\| 97\.9% +\| `color-boost`/);
  expect(text).toMatch(/FadedFrame 1\/5 +\| 65\.6% +\| `faded-frame/);
  expect(text).toMatch(/Stippling +\| 72\.9% +\| `stippling`/);
  expect(text).toContain("2 pairs across categories");
});
