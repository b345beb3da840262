import { readFile } from "node:fs/promises";
import * as Type from "typebox/type";
import { dot } from "../metrics/cosine.ts";
import { packBits } from "../metrics/hamming.ts";
import { HashproofError } from "../support/errors.ts";
import { count, quote } from "../support/text.ts";
import { defineHasher } from "./define.ts";
import { aboutFile, BITS, DIMENSIONS, parseSeed, SEED_FILE, SIDE } from "./neuralhash-format.ts";
import { modelBaseRule } from "./onnx/base-rule.ts";
import { onnx } from "./onnx/index.ts";
import { viaTensor } from "./onnx/input.ts";
import { openModel } from "./onnx/model.ts";
import { modelBytes } from "./onnx/size.ts";
import { checkSource, identifySource, locateModel, prepareSource } from "./onnx/source.ts";
import { pillow } from "./options.ts";

const CONVENTIONS = {
  // nnhash.py of AppleNeuralHash2ONNX. In float32, (x - 0.5) / 0.5 is exactly its x · 2 - 1.
  reference: {
    pixels: { mean: 0.5, std: 0.5 },
    indexOf: (bit: number, dimension: number) => bit * DIMENSIONS + dimension,
    isSet: (score: number) => score >= 0,
  },
  // The Wolfram notebook "Analyzing Apple's NeuralHash surveillance system".
  study: {
    pixels: { mean: 0, std: 1 },
    indexOf: (bit: number, dimension: number) => dimension * BITS + bit,
    isSet: (score: number) => score > 0,
  },
};

const { model, output, device } = onnx.options.properties;

export const neuralhash = defineHasher({
  type: "neuralhash",
  doc: "Apple's 96-bit NeuralHash, from your own copy of its files: see `hashproof import neuralhash`.",
  options: {
    model,
    seed: Type.String({ minLength: 1, description: "Apple's projection matrix.", examples: [SEED_FILE] }),
    conventions: Type.Enum(["reference", "study"], {
      default: "reference",
      description: "`study`: the pixel range, seed layout and sign rule of the study, which give other hashes.",
    }),
    output,
    device,
    pillow,
  },
  revision: onnx.revision,
  learned: true,
  baseRule: modelBaseRule,
  native: "onnxruntime-node",
  check: ({ model }) => checkSource(model),
  defaultThreshold: () => 0.85,
  files: ({ model, seed }) =>
    Object.entries({ model, seed }).flatMap(([key, path]) => (typeof path === "string" ? [{ key: [key], path }] : [])),
  identify: async ({ model }, resolve, log) => ({ model: await identifySource(model, resolve, log) }),
  prepare: async (options, log) => ({ ...options, model: await prepareSource(options.model, log) }),
  modelBytes,
  async open(options, resolve) {
    const { pixels, indexOf, isSet } = CONVENTIONS[options.conventions];
    const file = await readFile(resolve(options.seed));
    const seed = aboutFile(`the seed ${quote(options.seed)}`, () => parseSeed(file));
    const rows = Array.from({ length: BITS }, (_, bit) =>
      new Float32Array(DIMENSIONS).map((_, dimension) => seed[indexOf(bit, dimension)]!),
    );

    const network = await openModel((await locateModel(options.model, resolve)).model, options);
    const name = typeof options.model === "string" ? `the model ${quote(options.model)}` : "the model";
    const wrongModel = (reason: string) =>
      new HashproofError(`${name} ${reason}. \`hashproof import neuralhash\` makes the right one.`);
    const { type, shape } = network.input;
    const wanted = [1, 3, SIDE, SIDE];
    const fits = (length: number | string, axis: number) => !(Number(length) > 0) || length === wanted[axis];
    if (type === "uint8" || ![0, 4].includes(shape.length) || !shape.every(fits)) {
      throw wrongModel(`takes ${type} [${shape.join(", ")}], but NeuralHash takes floats [${wanted.join(", ")}]`);
    }
    const input = { ...pixels, size: SIDE, layout: "nchw", pillow: options.pillow } as const;
    return viaTensor(input, network.input, async (tensor) => {
      const { values } = await network.run(tensor);
      if (values.length !== DIMENSIONS) {
        throw wrongModel(`gives ${count(values.length, "value")}, but NeuralHash gives ${DIMENSIONS}`);
      }
      return packBits(BITS, (bit) => isSet(dot(rows[bit]!, values)));
    });
  },
});
