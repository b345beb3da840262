// Examples that are specs, or the files that a spec names.
import { cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { importNeuralHash } from "../../../build/index.js";
import { python } from "../../support/external.ts";
import { appleFiles } from "../../support/neuralhash.ts";
import { echoModel } from "../../support/onnx.ts";
import { folderWith, MODEL, MODEL_INPUT, runIn, write } from "../../support/workspace.ts";
import { env, repository, shell } from "./reader.ts";

const NEURAL = { type: "onnx", model: MODEL, input: MODEL_INPUT, projection: { bits: 96 } };

/** Either verdict will do: whether an example's limits hold depends on the images. */
async function resultsOf(folder) {
  const { status, stderr, results } = await runIn(folder, [], env);
  expect(status, stderr).toBeOneOf([0, 1]);
  return results;
}

/** `text` is some of a spec's keys, or a list of tests. */
function withSpec(text, files) {
  const value = parse(text);
  const hashers = text.includes("[neural]") ? { hashers: { neural: NEURAL } } : {};
  const fixtures = text.includes("[a.jpg, b.jpg]") ? { fixtures: ["photos", "a.jpg", "b.jpg"] } : {};
  return repository({ ...hashers, ...fixtures, ...(Array.isArray(value) ? { tests: value } : value) }, files);
}

export const specRuns = (text, files) => resultsOf(withSpec(text, files));

/** The stand-in has an input and an output of the same ranks, and facebook/dinov2-small's preprocessing. */
export async function transformerRuns(text) {
  const { hashers } = await specRuns(text, {
    "dinov2-small.onnx": echoModel(["batch", 3, "height", "width"], { reshape: [1, 392, 384] }),
    "preprocessor_config.json": {
      image_processor_type: "BitImageProcessor",
      do_resize: true,
      size: { shortest_edge: 256 },
      resample: 3,
      do_center_crop: true,
      crop_size: { height: 224, width: 224 },
      do_rescale: true,
      rescale_factor: 1 / 255,
      do_normalize: true,
      image_mean: MODEL_INPUT.mean,
      image_std: MODEL_INPUT.std,
    },
  });
  expect(Object.values(hashers)).toMatchObject([{ length: 384 }]);
}

export async function neuralHashRuns(text) {
  const folder = withSpec(text);
  await importNeuralHash({ from: folderWith(appleFiles()), out: folder });
  expect(Object.values((await resultsOf(folder)).hashers)).toMatchObject([{ length: 96 }]);
}

export async function pairsRun(csv) {
  const { hashers } = await specRuns("pairs: { file: pairs.csv }", { "pairs.csv": csv });
  expect(hashers.pdq.pairs).toHaveLength(csv.trim().split("\n").length - 1);
}

export async function datasetsRun(text, csv) {
  const folder = folderWith();
  cpSync("examples/datasets", folder, { recursive: true });
  cpSync("fixtures/photos", join(folder, "references"), { recursive: true });
  write(folder, {
    "hashproof.yml": `hashers: { pdq: { type: pdq } }\n${text}`,
    ...(csv && { "ground_truth.csv": csv }),
  });
  const { datasets } = (await resultsOf(folder)).hashers.pdq;
  expect(Object.values(datasets).map(({ truePairs }) => truePairs)).toEqual([csv ? 2 : 6, 18, 6]);
}

export async function errorsAre(text) {
  const lines = ["fixtures: photos", "hashers: { pdq: { type: pdq } }", ...Array(8).fill(""), "tests:"];
  const spec = [...lines, "  - transform: rotat", "    expect: { min-similarity: 85 }"].join("\n");
  expect(await runIn(repository({}, { "hashproof.yml": spec }))).toMatchObject({ status: 2, stderr: text });
}

/** NumPy's bits, from the embedding and that matrix, are those that hashproof gives. */
export async function matrixIs(text) {
  const { projection, ...embedder } = NEURAL;
  const hashers = {
    bits: { ...embedder, projection: { bits: 96, seed: 7 } },
    values: { ...embedder, threshold: 0.99 },
  };
  const { bits, values } = (await resultsOf(repository({ hashers }))).hashers;
  const script = `import base64, hashlib, sys, numpy as np
embedding = np.frombuffer(base64.b64decode(sys.argv[1]), "<f4")
S, N, dimensions = 7, 96, len(embedding)
${text}print(np.packbits(matrix @ embedding >= 0).tobytes().hex())`;
  expect(python("-c", script, values.originals[0]).trim()).toBe(bits.originals[0]);
}

/** With the options that `tsc --init` makes strict, and then as JavaScript. */
export async function programRuns(text) {
  const folder = repository();
  const installed = join(folder, "node_modules/hashproof");
  cpSync("package.json", join(installed, "package.json"));
  symlinkSync(resolve("build"), join(installed, "dist"));
  write(folder, { "program.mts": text, "program.mjs": text });
  const strict = "--strict --noUncheckedIndexedAccess --exactOptionalPropertyTypes --verbatimModuleSyntax";
  await shell(`"${resolve("node_modules/.bin/tsc")}" --noEmit --module nodenext ${strict} program.mts`, folder);
  expect((await shell("node program.mjs", folder)).stdout).toMatch(
    /^pass ## .*robustness was not checked.*\n(1|0\.9\d*) \[\s+\[ 1, 0\.[3-6]/s,
  );
}
