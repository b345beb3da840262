// Runs every pipeline on photos and their edited copies. Each image is decoded and edited once.

import { readFileSync } from "node:fs";
import { finishHash } from "../../src/hashers/define.ts";
import { openHasher } from "../../src/hashers/setup.ts";
import { subjectOf } from "../../src/hashers/subject.ts";
import { scopedAsync } from "../../src/kernels/memory.ts";
import { decode } from "../../src/media/decode.ts";
import { sha256Of } from "../../src/support/digest.ts";
import { applyChain } from "../../src/transforms/chain.ts";
import { dataFile } from "./data.ts";
import { PIPELINES, type Pipeline, type PipelineName, UNCHANGED } from "./pipelines.ts";
import { CASES } from "./spec.ts";

/** By pipeline, the original's embedding and then each case's. They are not centred. */
export type PhotoEmbeddings = Record<PipelineName, Float32Array[]>;

export async function embedPhotos(paths: string[]): Promise<PhotoEmbeddings[]> {
  const pipelines = await Promise.all(Object.entries<Pipeline>(PIPELINES).map(openPipeline));
  const embedPhoto = async (path: string) => {
    const bytes = readFileSync(dataFile("corpus", path));
    const original = await decode(bytes, "viewer");
    const images = [original];
    const context = { seed: 0, folder: ".", sha256: sha256Of(bytes) };
    for (const { steps } of CASES) images.push(await applyChain(original, steps, context));

    const embeddings = {} as PhotoEmbeddings;
    for (const { name, embed, prepare, onlyIf } of pipelines) {
      embeddings[name] = [];
      for (const [variant, image] of images.entries()) {
        const embedding = await scopedAsync(async () =>
          onlyIf?.(image) === false
            ? embeddings.unchanged[variant]
            : finishHash(embed(subjectOf(prepare?.(image) ?? image))),
        );
        embeddings[name].push(embedding as Float32Array);
      }
    }
    return embeddings;
  };
  const photos = [];
  for (const path of paths) photos.push(await scopedAsync(() => embedPhoto(path)));
  return photos;
}

async function openPipeline([name, pipeline]: [string, Pipeline]) {
  const options = { model: pipeline.model ?? UNCHANGED.model, input: { ...UNCHANGED.input, ...pipeline.input } };
  const embed = await openHasher({ name, type: "onnx", options, folder: dataFile("models") });
  return { ...pipeline, name: name as PipelineName, embed };
}
