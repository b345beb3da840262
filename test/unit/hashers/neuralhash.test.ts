import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { fingerprint } from "../../../src/hashers/setup.ts";
import { importNeuralHash } from "../../../src/import/index.ts";
import { appleFiles, SEED } from "../../support/neuralhash.ts";
import { folderWith, MODEL } from "../../support/workspace.ts";

async function converted(changes = {}) {
  const { model } = await importNeuralHash({ from: folderWith(appleFiles("float32", changes)), out: folderWith() });
  return readFileSync(model);
}

let model;
beforeAll(async () => {
  model = await converted();
});

const ENTRY = { model: "net.onnx", seed: "seed.dat" };

test("the fingerprint follows the content of both files", async () => {
  const of = (files) => {
    const folder = folderWith({ "net.onnx": model, "seed.dat": SEED, ...files });
    return fingerprint({ name: "apple", type: "neuralhash", options: ENTRY, folder });
  };
  const [first, ...others] = await Promise.all(
    [{}, {}, { "seed.dat": "other" }, { "net.onnx": readFileSync(MODEL) }].map(of),
  );
  expect(others.map((other) => other === first)).toEqual([true, false, false]);
});
