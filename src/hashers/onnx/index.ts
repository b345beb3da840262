import * as Type from "typebox/type";
import { defineHasher } from "../define.ts";
import { modelBaseRule } from "./base-rule.ts";
import { viaTensor } from "./input.ts";
import { InputOptions } from "./input-options.ts";
import { Device, openModel } from "./model.ts";
import { PoolingOptions, pool } from "./pooling.ts";
import { withPreprocessor } from "./preprocessor.ts";
import { openProjection, ProjectionOptions } from "./projection.ts";
import { modelBytes } from "./size.ts";
import { checkSource, identifySource, locateModel, ModelSource, prepareSource } from "./source.ts";

export const onnx = defineHasher({
  type: "onnx",
  doc: "An ONNX model's embedding: projected to bits, or compared by cosine.",
  options: {
    model: ModelSource,
    preprocessor: Type.Optional(
      Type.Unsafe<string | boolean>({
        type: ["string", "boolean"],
        minLength: 1,
        description:
          "A `preprocessor_config.json` that fills in `input`. By default a hub repository's; `false` for none.",
      }),
    ),
    input: InputOptions,
    output: Type.Optional(
      Type.String({
        description: "The output that holds the embedding, if there are several. By default `image_embeds`.",
      }),
    ),
    ...PoolingOptions,
    center: Type.Boolean({ default: false, description: "Subtract the embedding's own mean from it." }),
    projection: Type.Optional(ProjectionOptions),
    device: Device,
  },
  revision: 1,
  learned: true,
  baseRule: modelBaseRule,
  native: "onnxruntime-node",
  check: ({ model }) => checkSource(model),
  // Cosines differ from model to model, so they have no default.
  defaultThreshold: ({ projection }) => (projection ? 0.85 : undefined),
  files: ({ model, preprocessor, projection }) =>
    Object.entries({ model, preprocessor, "projection.file": projection?.file }).flatMap(([key, path]) =>
      typeof path === "string" ? [{ key: key.split("."), path }] : [],
    ),
  identify: async ({ model }, resolve, log) => ({ model: await identifySource(model, resolve, log) }),
  prepare: async (options, log) => ({ ...options, model: await prepareSource(options.model, log) }),
  modelBytes,
  async open(options, resolve) {
    const files = await locateModel(options.model, resolve);
    const model = await openModel(files.model, options);
    const { preprocessor = true } = options;
    const config = typeof preprocessor === "string" ? resolve(preprocessor) : preprocessor && files.preprocessor;
    const input = config ? await withPreprocessor(options.input, config, model.input) : options.input;
    const project = options.projection && (await openProjection(options.projection, resolve));
    return viaTensor(input, model.input, async (tensor) => {
      const raw = pool(await model.run(tensor), options, tensor.square);
      const embedding = options.center ? centred(raw) : raw;
      return project ? project(embedding) : embedding;
    });
  },
});

function centred(embedding: Float32Array): Float32Array {
  const mean = embedding.reduce((sum, value) => sum + value, 0) / embedding.length;
  return embedding.map((value) => value - mean);
}
