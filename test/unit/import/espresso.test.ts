import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert } from "../../../src/import/espresso/convert.ts";
import { parseNet, parseShapes, parseWeights } from "../../../src/import/espresso/files.ts";
import { corrupted, standIn, unlessRefused } from "../../support/neuralhash.ts";

const read = () => ({
  net: parseNet(standIn("net")),
  shapes: parseShapes(standIn("shape")),
  blobs: parseWeights(standIn("weights")),
});

/** Converts the stand-in with its first layer of `type` changed. */
function convertWith(type, changes) {
  const espresso = read();
  const index = espresso.net.layers.findIndex((layer) => layer.type === type);
  espresso.net.layers[index] = JSON.parse(JSON.stringify({ ...espresso.net.layers[index], ...changes }));
  return convert(espresso);
}

describe("what is not understood is refused by name", () => {
  test.each([
    ["convolution", { type: "deconvolution" }, 'layer "convolution/0" ("deconvolution") is of none of the known types'],
    ["convolution", { type: "constructor" }, "is of none of the known types"],
    ["convolution", { pad_mode: 3 }, '"pad_mode": 3, which is not supported'],
    ["convolution", { pad_value: 0.5 }, '"pad_value": 0.5'],
    ["convolution", { pad_t: 1 }, '"pad_t": 1'],
    ["convolution", { fused_tanh: 1 }, '"fused_tanh": 1'],
    ["convolution", { dilation_x: 2 }, '"dilation_x": 2'],
    ["convolution", { novelty: "on" }, '"novelty": "on"'],
    ["convolution", { weights: { W_U8: 3 } }, '"weights": {…}'],
    ["convolution", { has_biases: 0 }, '"blob_biases": 2'],
    ["convolution", { Nx: undefined }, 'lacks "Nx"'],
    ["convolution", { Nx: 3 }, 'needs 864 bytes for "blob_weights", but blob 1 of the weights has 1,440 bytes'],
    ["convolution", { blob_weights: 99 }, "blob 99 of the weights is missing"],
    ["convolution", { n_groups: 2 }, "cannot split its channels into 2 groups"],
    ["convolution", { stride_x: 2 }, "makes [1, 8, 180, 180], but the shape file has [1, 8, 180, 120]"],
    ["batchnorm", { training_instancenorm: 0 }, '"training_instancenorm": 0'],
    ["batchnorm", { bottom: "nothing" }, 'reads "nothing", which no earlier layer makes'],
    ["elementwise", { operation: 7 }, '"operation": 7'],
    ["elementwise", { beta: 2 }, '"beta": 2'],
    ["elementwise", { operation: 0, alpha: 1 }, "has too few inputs"],
    ["elementwise", { bottom: "batchnorm/2,image" }, "has too many inputs"],
    ["elementwise", { operation: 0, alpha: 1, bottom: "batchnorm/2,image" }, "cannot combine"],
    ["elementwise", { bottom: "convolution/1", top: "batchnorm/2" }, "which no earlier layer makes"],
    ["activation", { mode: 1 }, '"mode": 1'],
    ["activation", { alpha: 0.1 }, '"alpha": 0.1'],
    ["activation", { bottom: "pool/7" }, 'several outputs, "batchnorm/9"'],
    ["pool", { avg_or_max: 2 }, '"avg_or_max": 2'],
    ["pool", { size_x: 500 }, "larger than its input"],
    ["inner_product", { has_prelu: 1 }, '"has_prelu": 1'],
    ["inner_product", { nB: 7 }, '"nB": 7'],
  ])("%s with %j", (type, changes, message) => {
    expect(() => convertWith(type, changes)).toThrow(message);
  });
});

test("notes and features that are switched off change nothing", () => {
  const extras = { hint_fallback_from_metal: 1, attributes: { is_output: 1 }, novelty: 0, dilation_y: 1 };
  expect(Buffer.compare(convertWith("convolution", extras).onnx, convert(read()).onnx)).toBe(0);
});

test("a layer may write to the name that it read", () => {
  const text = JSON.stringify(read().net).replaceAll(/batchnorm\/2\b/g, "convolution/1");
  expect(Buffer.compare(convert({ ...read(), net: JSON.parse(text) }).onnx, convert(read()).onnx)).toBe(0);
});

test("layers that share one blob cannot make the model grow without bound", () => {
  const layer = { type: "inner_product", name: "a", bottom: "x", top: "x", nB: 1024, nC: 1024, blob_weights: 0 };
  const espresso = {
    net: { layers: new Array(1000).fill(layer) },
    shapes: new Map([["x", [1, 1024, 1, 1]]]),
    blobs: new Map([[0, Buffer.alloc(4 << 20)]]),
  };
  expect(() => convert(espresso)).toThrow("over 256 MiB of weights");
});

test("a table of too many blobs is refused", () => {
  const file = Buffer.alloc(8 + 16 * 100_001);
  file.writeUInt32LE(100_001);
  expect(() => parseWeights(file)).toThrow("over 100,000 blobs");
});

describe.each([
  ["net", parseNet],
  ["shape", parseShapes],
  ["weights", parseWeights],
])("the %s file", (extension, parse) => {
  const file = standIn(extension);

  test("is refused when cut short", () => {
    fc.assert(
      fc.property(fc.nat(file.length - 1), (length) => {
        expect(() => parse(file.subarray(0, length))).toThrow("is damaged");
      }),
    );
  });

  test("when corrupted, converts or is refused in the proper way", () => {
    const key = { net: "net", shape: "shapes", weights: "blobs" }[extension];
    const espresso = read();
    const outcomes = fc
      .sample(corrupted(file, 400), 500)
      .map((bytes) => unlessRefused(() => convert({ ...espresso, [key]: parse(bytes) })) === undefined);
    expect(outcomes).toContain(true);
  });
});
