import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { digestFile } from "../../hashers/content.ts";
import { loadOnnxRuntime } from "../../native/load.ts";
import { HashproofError } from "../../support/errors.ts";
import { isFile } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";

/** A hasher's entry in the spec, with a comment for each key that is a guess. */
export interface HasherDraft {
  name: string;
  entry: Record<string, unknown>;
  comments: Record<string, string>;
}

const IMAGENET = { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };
const USUAL_SIDE = 224;

/** Drafts a hasher from a model's metadata, with common values for the rest. `path` is relative to `folder`. */
export async function draftModel(folder: string, path: string): Promise<Omit<HasherDraft, "name">> {
  if (!isFile(join(folder, path))) throw new HashproofError(`there is no such file in ${quote(folder)}`);
  // Reports a Git LFS pointer clearly, before ONNX Runtime fails to parse it.
  await digestFile(join(folder, path), path);
  const session = await loadOnnxRuntime().InferenceSession.create(join(folder, path), {
    graphOptimizationLevel: "disabled",
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
  });
  const { inputMetadata, outputMetadata, outputNames } = session;
  await session.release();
  const [input] = inputMetadata;
  if (!input?.isTensor) throw new HashproofError("its input is not an image");

  const entry: HasherDraft["entry"] = { type: "onnx", model: path };
  const comments: HasherDraft["comments"] = {};
  const takes = `The model takes ${input.type} [${input.shape.join(", ")}].`;
  const preprocessor = [".", ".."]
    .map((up) => posix.join(posix.dirname(path), up, "preprocessor_config.json"))
    .find((file) => !file.startsWith("../") && existsSync(join(folder, file)));
  if (preprocessor) {
    entry.preprocessor = preprocessor;
    comments.preprocessor = takes;
  } else {
    const { options, guessed } = inputOf(input.type, input.shape);
    entry.input = options;
    comments.input =
      guessed.length > 0
        ? `${takes} CHECK: it does not state its ${guessed.join(", ")}; these are the usual ones.`
        : takes;
  }
  if (outputNames.length > 1) {
    entry.output = outputNames.find((name) => /embed|pool|feature/i.test(name)) ?? outputNames[0];
    comments.output = `CHECK: the embedding is one of ${outputNames.join(", ")}.`;
  }
  const output = outputMetadata.find(({ name }) => name === (entry.output ?? name));
  if (output?.isTensor && output.shape.slice(1).filter((length) => length !== 1).length > 1) {
    entry.pooling = output.shape.length === 3 ? "cls" : "mean";
    comments.pooling = `The model gives [${output.shape.join(", ")}]. CHECK: it does not state how to make one vector of that.`;
  }
  return { entry, comments };
}

function inputOf(type: string, shape: readonly (number | string)[]): { options: object; guessed: string[] } {
  const fixed = shape.map((length) => (typeof length === "number" && length > 0 ? length : undefined));
  const [first, last] = [fixed[1], fixed[3]].map((length) => length === 1 || length === 3);
  const [depth, height, width] = (last && !first ? [3, 1, 2] : [1, 2, 3]).map((axis) => fixed[axis]);
  const sides = [width ?? height ?? USUAL_SIDE, height ?? width ?? USUAL_SIDE];
  const floats = type !== "uint8";
  return {
    options: {
      size: sides[0] === sides[1] ? sides[0] : sides,
      ...(first === last && { layout: "nchw" }),
      ...(floats && (depth === 1 ? { mean: 0.5, std: 0.5 } : IMAGENET)),
    },
    guessed: [
      ...(width && height ? [] : ["size"]),
      ...(first === last ? ["layout"] : []),
      ...(floats ? ["mean and std"] : []),
    ],
  };
}
