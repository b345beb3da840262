// Keeps the corpus's embeddings in the temporary folder, so that only the first run needs inference.

import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "../../src/support/atomic-write.ts";
import { sha256Of } from "../../src/support/digest.ts";
import { dataFile, photoPaths } from "./data.ts";
import type { PhotoEmbeddings } from "./inference.ts";
import { PIPELINES, type Pipeline, UNCHANGED } from "./pipelines.ts";
import { CASES } from "./spec.ts";

/** Its name covers the photos, models, cases and pipelines, but not `src`: delete it if a transform's pixels change. */
export function cacheFile(): string {
  const models = new Set(Object.values<Pipeline>(PIPELINES).map(({ model }) => model ?? UNCHANGED.model));
  const files = [
    ...photoPaths().map((path) => dataFile("corpus", path)),
    ...[...models].map((model) => dataFile("models", model)),
    ...["pipelines.ts", "inference.ts"].map((source) => new URL(source, import.meta.url)),
  ];
  const digests = files.map((file) => sha256Of(readFileSync(file)));
  const key = sha256Of(JSON.stringify([digests, CASES.map(({ steps }) => steps)]));
  return join(tmpdir(), `hashproof-catalogue-${key.slice(0, 16)}.bin`);
}

export const readCache = (file: string): PhotoEmbeddings[] => deserialize(readFileSync(file));

export const writeCache = (file: string, photos: PhotoEmbeddings[]) => writeAtomically([[file, serialize(photos)]]);
