import * as Type from "typebox/type";
import { defineHasher } from "../define.ts";
import { InputOptions, openInput } from "./input.ts";
import { openModel } from "./model.ts";
import { openProjection, ProjectionOptions } from "./projection.ts";

export const onnx = defineHasher({
  type: "onnx",
  doc: "An ONNX model's embedding: projected to bits, or compared by cosine.",
  options: {
    model: Type.String({ minLength: 1, description: "The model's file.", examples: ["models/embedder.onnx"] }),
    input: InputOptions,
    output: Type.Optional(Type.String({ description: "The output that holds the embedding, if there are several." })),
    center: Type.Boolean({ default: false, description: "Subtract the embedding's own mean from it." }),
    projection: Type.Optional(ProjectionOptions),
  },
  revision: 1,
  learned: true,
  native: "onnxruntime-node",
  // Cosines differ from model to model, so they have no default.
  defaultThreshold: ({ projection }) => (projection ? 0.85 : undefined),
  files: ({ model, projection }) => [
    { key: ["model"], path: model },
    ...(projection?.file ? [{ key: ["projection", "file"], path: projection.file }] : []),
  ],
  async open(options, resolve) {
    const model = await openModel(resolve(options.model), options.output);
    const input = openInput(options.input, model.inputShape);
    const project = options.projection && (await openProjection(options.projection, resolve));
    return async ({ image }) => {
      const raw = await model.embed(input.tensorOf(image), input.shape);
      const embedding = options.center ? centred(raw) : raw;
      return project ? project(embedding) : embedding;
    };
  },
});

function centred(embedding: Float32Array): Float32Array {
  const mean = embedding.reduce((sum, value) => sum + value, 0) / embedding.length;
  return embedding.map((value) => value - mean);
}
