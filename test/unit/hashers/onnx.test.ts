import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { echoModel } from "../../support/onnx.ts";
import { hasherOf, imageOf, noise, sha256 } from "../../support/pixels.ts";
import { folderWith, readJson } from "../../support/workspace.ts";

const OPEN = ["n", "a", "b", "c"];
const PLAIN = { range: 255, mean: 0, std: 1 };
/** Two pixels wide and two high, whose samples count from 0 to 11. */
const counting = () =>
  imageOf(
    2,
    2,
    Array.from({ length: 12 }, (_, index) => index),
  );
const PLANAR = [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11];

async function embed(model, entry, image = counting()) {
  const folder = folderWith({ "m.onnx": model, "config.json": entry.preprocessor ?? "" });
  const config = entry.preprocessor ? { preprocessor: join(folder, "config.json") } : {};
  const hash = await hasherOf({
    type: "onnx",
    model: join(folder, "m.onnx"),
    threshold: 0.9,
    pooling: "flatten",
    ...entry,
    ...config,
  });
  const result = await hash(image);
  return result.hex ?? [...result];
}

test("every fit and filter gives Pillow's pixels", async () => {
  for (const line of readJson("test/golden/fits.json")) {
    const [, width, height, expected, options] = /(\d+) (\d+) (\w+) (.*)/.exec(line);
    const input = { ...JSON.parse(options), layout: "nhwc" };
    const pixels = await embed(echoModel(OPEN, { type: "uint8" }), { input }, noise(+width, +height));
    expect(sha256(Uint8Array.from(pixels)).slice(0, 16), line).toBe(expected);
  }
});

test.each([
  ["NCHW", [1, 3, 2, 2], "float32", PLAIN, PLANAR],
  ["NHWC", ["n", 2, 2, 3], "float32", PLAIN, [...PLANAR.keys()]],
  ["a fixed batch", [4, 3, 2, 2], "float32", PLAIN, PLANAR],
  ["float16", [1, 3, 2, 2], "float16", { ...PLAIN, mean: 1, std: 4 }, PLANAR.map((value) => (value - 1) / 4)],
  ["uint8", [1, 3, 2, 2], "uint8", {}, PLANAR],
  ["one channel", [1, 1, 2, 2], "float32", PLAIN, [1, 4, 7, 10]],
  ["an open size", ["n", 3, "h", "w"], "float32", { ...PLAIN, size: 2 }, PLANAR],
  ["no shape", undefined, "float32", { ...PLAIN, size: 2, layout: "nchw" }, PLANAR],
  [
    "BGR",
    [1, 3, 2, 2],
    "float32",
    { range: 255, mean: [2, 1, 0], std: [1, 3, 6], channels: "bgr" },
    [0, 3, 6, 9, 0, 1, 2, 3, 0, 0.5, 1, 1.5],
  ],
])("a model with %s gets its tensor", async (_, shape, type, input, expected) => {
  expect(await embed(echoModel(shape, { type }), { input })).toEqual(expected);
});

test.each([
  [[1, 4, 3], { pooling: "cls" }, [0, 1, 2]],
  [[1, 4, 3], { pooling: "mean" }, [4.5, 5.5, 6.5]],
  [[1, 4, 3], { pooling: "mean", features: "first" }, [1, 4, 7, 10]],
  [[1, 3, 2, 2], { pooling: "mean" }, [1.5, 5.5, 9.5]],
  [[1, 2, 2, 3], { pooling: "mean" }, [4.5, 5.5, 6.5]],
  [[1, 12, 1, 1], { pooling: undefined, center: true, projection: { sign: true } }, "03f"],
])("an output of %j with %j is %j", async (reshape, entry, expected) => {
  expect(await embed(echoModel([1, 2, 2, 3], { reshape }), { input: PLAIN, ...entry })).toEqual(expected);
});

test.each([
  [echoModel(OPEN), { input: PLAIN }, "set `input.layout`"],
  [echoModel([1, 3, 3, 3]), { input: PLAIN }, "set `input.layout`"],
  [echoModel([1, 3, "h", "w"]), { input: PLAIN }, "set `input.size`"],
  [echoModel([1, 3, 2, 2]), {}, "set `input.mean` and `input.std`"],
  [echoModel([1, 3, 2, 2]), { input: { mean: 123, std: 58 } }, "add `range: 255`"],
  [echoModel([1, 3, 2, 2]), { input: { ...PLAIN, resize: 4 } }, "only goes with `fit: crop`"],
  [echoModel([1, 3, 2, 2]), { input: { ...PLAIN, fit: "crop", resize: 1 } }, "must be at least"],
  [echoModel([1, 3, 2, 2]), { input: { ...PLAIN, fit: "short-side" } }, "needs an open width"],
  [echoModel([1, 3, 2, 2], { type: "uint8" }), { input: PLAIN }, "Remove `mean`"],
  [echoModel([1, 3, 2, 2]), { input: PLAIN, pooling: undefined }, "set `pooling`"],
  [echoModel([1, 3, 2, 2]), { input: PLAIN, pooling: "cls" }, "no CLS token"],
  [echoModel([1, 3, 2, 2], { reshape: [1, 2, 3, 2] }), { input: PLAIN, pooling: "mean" }, "set `features`"],
  [echoModel([1, 12]), {}, "not an image"],
  [echoModel([1, 3, 2, 2], { type: "int64" }), {}, "takes int64"],
  [echoModel([1, 3, 2, 2]), { device: process.platform === "darwin" ? "dml" : "coreml" }, "is not available"],
  // The test install has none of ONNX Runtime's CUDA libraries.
  [echoModel([1, 3, 2, 2]), { device: "cuda" }, /"cuda" is not available.*script\/install/s],
])("what cannot be known or done is refused (%#)", async (model, entry, message) => {
  await expect(embed(model, entry)).rejects.toThrow(message);
});

describe("a preprocessor config", () => {
  const common = { resample: 2, image_mean: [0.1, 0.2, 0.3], image_std: [0.5, 0.5, 0.5] };
  const same = { layout: "nchw", filter: "bilinear", mean: [0.1, 0.2, 0.3], std: 0.5 };
  const cropped = { fit: "crop", "crop-offset": "down" };
  const run = (entry) => embed(echoModel(OPEN), entry, noise(41, 30));

  test.each([
    [
      { size: { shortest_edge: 11 }, do_center_crop: true, crop_size: { width: 8, height: 8 } },
      { ...cropped, size: 8, resize: 11 },
    ],
    [
      { size: { width: 9, height: 5 }, do_normalize: false },
      { size: [9, 5], mean: 0, std: 1 },
    ],
    [{ feature_extractor_type: "ViTFeatureExtractor", size: 8 }, { size: 8 }],
    [
      { feature_extractor_type: "CLIPFeatureExtractor", size: 8, do_center_crop: true, crop_size: 8 },
      { ...cropped, size: 8 },
    ],
    [
      { feature_extractor_type: "ConvNextFeatureExtractor", size: 14, crop_pct: 0.875 },
      { ...cropped, size: 14, resize: 16 },
    ],
    [
      { size: { shortest_edge: 8 }, do_flip_channel_order: true },
      { size: 8, fit: "short-side", channels: "bgr" },
    ],
  ])("%j is the input %j", async (config, input) => {
    expect(await run({ preprocessor: { ...common, ...config } })).toEqual(await run({ input: { ...same, ...input } }));
  });

  test("yields to the spec", async () => {
    const input = { size: 6, fit: "pad", std: 0.25 };
    const preprocessor = { ...common, size: { shortest_edge: 11 }, do_center_crop: true, crop_size: 8 };
    expect(await run({ preprocessor, input })).toEqual(await run({ input: { ...same, ...input } }));
  });

  test.each([
    [{ ...common, size: 8 }, "a size that hashproof cannot apply"],
    [{ ...common, size: { shortest_edge: 8, longest_edge: 9 } }, "a size that hashproof cannot apply"],
    [{ ...common, do_pad: true }, "sets do_pad"],
    ["<html>", "is not JSON"],
  ])("%j is refused", (preprocessor, message) => expect(run({ preprocessor })).rejects.toThrow(message));
});
