import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { hashImages, importNeuralHash } from "../../build/index.js";
import { unwrap } from "../../src/import/pbze.ts";
import { appleFiles, golden, SEED, standIn } from "../support/neuralhash.ts";
import { folderWith, MODEL, PHOTOS } from "../support/workspace.ts";

async function converted(changes = {}) {
  const { model } = await importNeuralHash({ from: folderWith(appleFiles("float32", changes)), out: folderWith() });
  return readFileSync(model);
}

let model;
beforeAll(async () => {
  model = await converted();
});

const ENTRY = { model: "net.onnx", seed: "seed.dat" };

async function hashes(names, options = {}, files = {}) {
  const spec = { fixtures: ".", decode: "stored", hashers: { apple: { type: "neuralhash", ...ENTRY, ...options } } };
  const folder = folderWith({ "spec.yml": spec, "net.onnx": model, "seed.dat": SEED, ...files });
  const found = await hashImages(
    names.map((name) => join(PHOTOS, name)),
    { spec: join(folder, "spec.yml") },
  );
  return found.map(({ hex }) => hex);
}

test.each([
  ["reference", {}],
  ["study", { conventions: "study" }],
])("the hashes are those of the %s steps in Python", async (steps, options) => {
  const expected = Object.values(golden[steps]);
  expect(new Set(expected).size).toBe(30);
  expect(await hashes(Object.keys(golden[steps]), options)).toEqual(expected);
});

test("a score of zero is a 1 in the reference, and a 0 in the study", async () => {
  // Only the last value counts, which belongs to the last bit in both layouts.
  const files = { "seed.dat": Buffer.concat([Buffer.alloc(SEED.length - 4), SEED.subarray(-4)]) };
  expect((await hashes(["animals/dog.jpg"], {}, files))[0]).toMatch(/^f{23}[ef]$/);
  expect((await hashes(["animals/dog.jpg"], { conventions: "study" }, files))[0]).toMatch(/^0{23}[01]$/);
});

test.each([
  [{ "seed.dat": SEED.subarray(0, -512) }, 'the seed "seed.dat" has 48,768 bytes, but a NeuralHash seed has 49,280'],
  [{ "seed.dat": Buffer.alloc(SEED.length, 0xff) }, 'the seed "seed.dat" holds NaN'],
  [{ "seed.dat": Buffer.alloc(SEED.length) }, "only zeros"],
  [{ "net.onnx": readFileSync(MODEL) }, 'the model "net.onnx" takes float32 [1, 3, 224, 224], but NeuralHash takes'],
])("a wrong file is refused by name: %$", async (files, message) => {
  await expect(hashes(["animals/dog.jpg"], {}, files)).rejects.toThrow(message);
});

test("a model with another number of outputs is refused by name", async () => {
  const net = JSON.parse(String(unwrap(standIn("net"))));
  net.layers.pop();
  await expect(hashes(["animals/dog.jpg"], {}, { "net.onnx": await converted({ net }) })).rejects.toThrow(
    'the model "net.onnx" gives 24 values, but NeuralHash gives 128',
  );
});
