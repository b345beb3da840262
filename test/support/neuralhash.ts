import { createHash } from "node:crypto";
import fc from "fast-check";
import { loadOnnxRuntime } from "../../src/native/load.ts";
import { HashproofError } from "../../src/support/errors.ts";
import { readJson } from "./workspace.ts";

export const golden = readJson("test/golden/neuralhash.json");

export const SEED_FILE = "neuralhash_128x96_seed1.dat";

/** The same values as in test/golden/neuralhash.py. */
const values = Float32Array.from(
  createHash("shake256", { outputLength: 96 * 128 })
    .update("seed")
    .digest(),
  (byte) => byte - 127.5,
);
export const SEED = Buffer.concat([Buffer.alloc(128, 0xff), Buffer.from(values.buffer)]);

export const standIn = (extension, kind = "float32") => Buffer.from(golden.files[kind][extension], "base64");

/** The stand-in's files under Apple's names. `changes` replaces some, by extension. */
export function appleFiles(kind = "float32", changes = {}, stem = "NeuralHashv3b-current") {
  const files = ["net", "shape", "weights"].map((part) => [
    `${stem}.espresso.${part}`,
    changes[part] ?? standIn(part, kind),
  ]);
  return { ...Object.fromEntries(files), [SEED_FILE]: changes.seed ?? SEED };
}

/** A hasher that gives a converted model's embedding. */
export const embedder = (model) => ({ type: "onnx", model, input: { size: 360, mean: 0.5, std: 0.5 }, threshold: 0.9 });

export const largestDifference = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);

/** Copies of `bytes` with a few bytes changed, most often in the first `header`. */
export function corrupted(bytes, header) {
  const place = fc.oneof(fc.nat(Math.min(header, bytes.length) - 1), fc.nat(bytes.length - 1));
  return fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of edits) copy[at] = value;
    return copy;
  });
}

/** The result, or nothing if the input was refused in the proper way. Any other error goes on. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof HashproofError)) throw error;
  }
}

export const loadModel = (bytes) =>
  loadOnnxRuntime().InferenceSession.create(bytes, { intraOpNumThreads: 1, logSeverityLevel: 4 });
