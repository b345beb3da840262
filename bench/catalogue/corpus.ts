// All that a draw takes its hashes from.

import { readFile } from "node:fs/promises";
import { load } from "npyjs";
import { dataFile, photoPaths } from "./data.ts";
import { readCache } from "./embedding-cache.ts";
import type { PhotoEmbeddings } from "./inference.ts";

export interface Corpus {
  paths: string[];
  photos: PhotoEmbeddings[];
  /** The rows of the base's matrix. */
  projection: Float32Array[];
}

export async function loadCorpus(cacheFile: string): Promise<Corpus> {
  const { data, shape } = await load(await readFile(dataFile("models", "projection-96x256.npy")));
  const [rows, columns] = shape as [number, number];
  const values = Float32Array.from(data as unknown as ArrayLike<number>);
  const projection = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
  return { paths: photoPaths(), photos: readCache(cacheFile), projection };
}
