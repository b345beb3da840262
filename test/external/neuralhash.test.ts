import { createHash } from "node:crypto";
import { join } from "node:path";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { hashImages, importNeuralHash } from "../../build/index.js";
import { decodeLzfse } from "../../src/import/lzfse/index.ts";
import { DATA, python } from "../support/external.ts";
import { appleFiles, corrupted, embedder, largestDifference, SEED_FILE, unlessRefused } from "../support/neuralhash.ts";
import { folderWith, PHOTOS, write } from "../support/workspace.ts";

const oracle = (...args) => JSON.parse(python("test/external/neuralhash_oracles.py", ...args));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

describe("real Espresso models", () => {
  const convert = async (name) =>
    (await importNeuralHash({ from: join(DATA, "espresso", name), out: folderWith() })).model;

  test.each([
    ["FindFour_f32", 1e-4],
    // Core ML's compiler folds batch normalisation into the weights, and rounds them to float16 once more.
    ["FindFour_f16", 1e-2],
  ])("%s agrees with its .mlmodel", async (name, tolerance) => {
    const { actual, expected } = oracle(
      "real_model",
      await convert(name),
      join(DATA, "espresso", name, "FindFour.mlmodel"),
    );
    expect(actual).toHaveLength(3 * 34 * 51);
    // Where the softmax is saturated, a wrong model would agree too.
    expect(expected.filter((value) => value > 0.05 && value < 0.95).length).toBeGreaterThan(10);
    expect(largestDifference(expected, actual)).toBeLessThan(tolerance);
  });

  test("uxmodel gives three probabilities", async () => {
    const { actual } = oracle("real_model", await convert("uxmodel"));
    expect(actual).toHaveLength(3);
    expect(actual[0] + actual[1] + actual[2]).toBeCloseTo(1, 5);
  });
});

function hashWith(folder, hasher, files) {
  write(folder, { "spec.yml": { fixtures: ".", decode: "stored", hashers: { hasher } } });
  return hashImages(files, { spec: join(folder, "spec.yml") });
}

test("a float16 network with NeuralHash's 225 layers agrees with NumPy", async () => {
  const folder = folderWith();
  const { layers, embedding } = oracle("full_size", folder);
  expect(layers).toEqual({
    convolution: 54,
    batchnorm: 35,
    elementwise: 118,
    pool: 10,
    activation: 6,
    inner_product: 2,
  });
  await importNeuralHash({ from: folder, out: folder });
  const [actual] = await hashWith(folder, embedder("model.onnx"), [join(PHOTOS, "animals/dog.jpg")]);
  expect(largestDifference(embedding, actual)).toBeLessThan(1e-5);
});

test("on the corpus, the stand-in's hashes are those of the reference steps, and of the study's, in Python", async () => {
  const folder = folderWith(appleFiles("float16"));
  const { model } = await importNeuralHash({ from: folder, out: folder });
  const files = globSync("corpus/**/*.{jpg,webp,png}", { cwd: DATA, absolute: true });
  expect(files).toHaveLength(237);
  const expected = oracle("hashes", model, ...files);
  for (const conventions of ["reference", "study"]) {
    const actual = await hashWith(folder, { type: "neuralhash", model, seed: SEED_FILE, conventions }, files);
    expect(new Set(expected[conventions]).size).toBeGreaterThan(230);
    expect(actual.map(({ hex }) => hex)).toEqual(expected[conventions]);
  }
});

describe("LZFSE", () => {
  const streams = oracle("streams", join(DATA, "espresso/uxmodel/model.espresso.weights")).map((entry) => ({
    ...entry,
    stream: Buffer.from(entry.stream, "base64"),
  }));

  test("agrees with Apple's library on every kind of block", () => {
    const kinds = new Set(streams.map(({ stream }) => stream.toString("latin1", 0, 4)));
    expect([...kinds].sort()).toEqual(["bvx-", "bvx1", "bvx2", "bvxn"]);
    expect(streams.map(({ stream, size }) => sha256(decodeLzfse(stream, size)))).toEqual(
      streams.map((entry) => entry.sha256),
    );
  });

  test("a corrupted stream is refused, or decodes as in Apple's library", () => {
    const accepted = streams
      .filter(({ size }) => size < 30_000)
      .flatMap(({ stream, size }) =>
        fc.sample(corrupted(stream, 40), 100).flatMap((copy) => {
          const decoded = unlessRefused(() => decodeLzfse(copy, size));
          return decoded ? [[copy.toString("base64"), sha256(decoded)]] : [];
        }),
      );
    expect(accepted.length).toBeGreaterThan(1000);
    const folder = folderWith({ "streams.json": accepted.map(([stream]) => stream) });
    expect(oracle("decode", join(folder, "streams.json"))).toEqual(accepted.map(([, hash]) => hash));
  });
});
