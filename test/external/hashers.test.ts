import { cpSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { hashImages, similarity } from "../../build/index.js";
import { DATA, PYTHON, python } from "../support/external.ts";
import { differences } from "../support/pixels.ts";
import { FEW_PHOTOS, folderWith, PHOTOS, runIn } from "../support/workspace.ts";

const filesIn = (folder, pattern) => globSync(pattern, { cwd: join(DATA, folder), absolute: true }).sort();
const CORPUS = filesIn("corpus", "**/*.jpg");

function hashWith(entry, files, decode = "stored") {
  const spec = join(folderWith({ "s.yml": { fixtures: ".", hashers: { it: entry } } }), "s.yml");
  return hashImages(files, { spec, decode });
}

const distance = (hash, hex) => Math.round((1 - similarity(hash, { bits: hash.bits, hex })) * hash.bits);

function table(folder, name) {
  const rows = readFileSync(join(DATA, folder, name), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  return { rows, files: rows.map(([file]) => join(DATA, folder, file)) };
}

test.each(["ahash", "dhash", "phash", "whash", "colorhash", "pdq"])(
  "%s equals Python's on the corpus",
  async (type) => {
    const expected = python("bench/hashers.py", "2", type, ...CORPUS).match(/^\w+/gm);
    expect(expected).toHaveLength(237);
    expect((await hashWith({ type }, CORPUS)).map(({ hex }) => hex)).toEqual(expected);
  },
);

test("colorhash bins every 24-bit colour as imagehash does", async () => {
  const file = join(folderWith(), "all.bmp");
  const expected = python(
    "-c",
    `import sys, imagehash, numpy as np; from PIL import Image
image = Image.fromarray(np.arange(1 << 24, dtype="<u4").view(np.uint8).reshape(4096, 4096, 4)[..., :3])
image.save(sys.argv[1]); print(imagehash.colorhash(image, 24))`,
    file,
  );
  expect((await hashWith({ type: "colorhash", binbits: 24 }, [file]))[0].hex).toBe(expected.trim());
});

test("PDQ with `squash` gives the hashes and qualities of Meta's C++ tool", async () => {
  const { rows, files } = table("pdq", "COMPUTED.tsv");
  const hashes = await hashWith({ type: "pdq", squash: true }, files);
  expect(hashes.map(({ hex, quality }) => [hex, `${quality}`])).toEqual(rows.map((row) => row.slice(1)));
});

test("PDQ is within Meta's 10 bits of every hash that Meta publishes", async () => {
  const { rows, files } = table("pdq", "EXPECTED.tsv");
  const [whole, squashed] = [
    await hashWith({ type: "pdq" }, files),
    await hashWith({ type: "pdq", squash: true }, files),
  ];
  expect(rows).toHaveLength(53);
  for (const [index, [file, hex, , origin]] of rows.entries()) {
    // Meta's loaders differ: the Java one keeps every pixel, and the others shrink a large image first.
    const hash = (origin.includes("java") ? whole : squashed)[index];
    expect(distance(hash, hex), `${file} in ${origin}`).toBeLessThanOrEqual(origin.includes("wasm") ? 2 : 10);
  }
});

test.each([
  ["precise", 1],
  ["quick", 2],
])("blockhash's published %s hashes hold", async (method, column) => {
  const { rows, files } = table("blockhash", "EXPECTED.tsv");
  expect((await hashWith({ type: "blockhash", method }, files)).map(({ hex }) => hex)).toEqual(
    rows.map((row) => row[column]),
  );
});

test.each(filesIn("models", "**/*.onnx").map((model) => [basename(model), model]))(
  "%s agrees with Python's onnxruntime, or is no image model",
  async (name, model) => {
    const files = CORPUS.filter((_, index) => index % 30 === 0);
    const entry = { type: "onnx", model, threshold: 0.9, input: name.includes("uint8") ? {} : { mean: 0.5, std: 0.5 } };
    if (name === "dx_preprocessor.onnx") {
      return expect(hashWith(entry, files)).rejects.toThrow("takes uint8 [1, 1996800], which is not an image");
    }
    const output = name === "ultraface.onnx" ? { output: "scores", pooling: "flatten" } : {};
    const expected = JSON.parse(python("test/external/embed.py", model, output.output ?? "", ...files));
    for (const [index, embedding] of (await hashWith({ ...entry, ...output }, files)).entries()) {
      expect(embedding).toHaveLength(expected[index].length);
      expect(differences(embedding, expected[index]).max).toBeLessThan(1e-3);
    }
  },
);

test("a model that also takes text gives the image's embedding, as in Python's onnxruntime", async () => {
  const [model, files] = [join(DATA, "field/text-and-image.onnx"), CORPUS.slice(0, 5)];
  const expected = JSON.parse(python("test/external/embed.py", model, "image_embeds", ...files));
  const found = await hashWith({ type: "onnx", model, threshold: 0.9, input: { mean: 0.5, std: 0.5 } }, files);
  expect(found.map(({ length }) => length)).toEqual(files.map(() => 192));
  for (const [index, embedding] of found.entries())
    expect(differences(embedding, expected[index]).max).toBeLessThan(1e-5);
});

test("file-formats exposes plain imagehash's faults through the example, and passes the mended call", async () => {
  const spec = parse(readFileSync("examples/imagehash/hashproof.yml", "utf8"));
  for (const hasher of Object.values(spec.hashers)) hasher.command[0] = PYTHON.includes("/") ? resolve(PYTHON) : PYTHON;
  const folder = folderWith({ "local.yml": { ...spec, fixtures: FEW_PHOTOS.map((name) => join(PHOTOS, name)) } });
  cpSync("examples/imagehash", folder, { recursive: true });
  const { status, results } = await runIn(folder, ["local.yml"]);
  const lost = (name) => results.hashers[name].cases.filter(({ matchRate }) => matchRate === 0).map(({ id }) => id);
  const faults = ["exif-2", "exif-3", "exif-4", "exif-5", "exif-6", "exif-7", "exif-8", "16-bit-grey"];
  expect(lost("plain")).toEqual(expect.arrayContaining(faults.map((as) => `store(as=${as})`)));
  expect(lost("plain")).not.toContain("store(as=exif-1)");
  expect([status, ...new Set(results.failures.map(({ hasher }) => hasher))]).toEqual([1, "plain"]);
});
