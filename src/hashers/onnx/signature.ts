// Which of a model's inputs takes the image, and which output holds the embedding. A CLIP or SigLIP export also takes
// text. ONNX Runtime runs a whole graph or none of it, so those inputs get placeholders, and an output that is computed
// from them is never used.
import type { InferenceSession, Tensor } from "onnxruntime-node";
import { loadOnnxRuntime } from "../../native/load.ts";
import { HashproofError } from "../../support/errors.ts";
import { quote, someNames } from "../../support/text.ts";
import { dependenciesOf } from "./dependencies.ts";

const IMAGE_TYPES = ["float32", "float16", "uint8"] as const;

/** The name that transformers gives an image's embedding, in every model that is trained against text. */
const USUAL_OUTPUT = "image_embeds";

const EXPORT_ALONE = "Export its vision part alone.";

export interface StatedInput {
  type: (typeof IMAGE_TYPES)[number];
  /** A string is the name of an axis of dynamic length. */
  shape: readonly (number | string)[];
}

export interface Signature {
  image: StatedInput & { name: string };
  /** A tensor for each other input. */
  placeholders: Record<string, Tensor>;
  output: string;
}

type Input = InferenceSession.ValueMetadata;

export async function signatureOf(session: InferenceSession, file: string, wanted?: string): Promise<Signature> {
  const image = imageInput(session.inputMetadata);
  const others = session.inputMetadata.filter(({ name }) => name !== image.name);
  const outputs = [...new Set(session.outputNames)];
  const usable =
    others.length > 0 ? await imageOutputs(file, image.name, session.inputNames, outputs, wanted) : outputs;
  return {
    image,
    placeholders: Object.fromEntries(others.map((input) => [input.name, placeholderFor(input)])),
    output: chooseOutput(usable, wanted),
  };
}

function imageInput(inputs: readonly Input[]): Signature["image"] {
  const typeOf = (input: Input) => IMAGE_TYPES.find((type) => input.isTensor && type === input.type);
  const looksLikeImage = (input: Input) => input.isTensor && typeOf(input) && input.shape.length >= 3;
  const [input, ...more] = inputs.length === 1 ? inputs : inputs.filter(looksLikeImage);
  if (!input?.isTensor || more.length > 0) {
    const names = someNames(inputs.map(({ name }) => name));
    throw new HashproofError(`the model must take one image, but its inputs are ${names}. ${EXPORT_ALONE}`);
  }
  const type = typeOf(input);
  if (!type) throw new HashproofError(`the model takes ${input.type}, not one of ${IMAGE_TYPES.join(", ")}.`);
  return { name: input.name, type, shape: input.shape };
}

/** The outputs that depend on the image and on no other input. */
async function imageOutputs(
  file: string,
  image: string,
  inputs: readonly string[],
  outputs: string[],
  wanted: string | undefined,
): Promise<string[]> {
  const dependencies = await dependenciesOf(file, inputs, outputs);
  if (!dependencies) {
    throw new HashproofError(`a model with several inputs must be an .onnx file, not an .ort file. ${EXPORT_ALONE}`);
  }
  const usable = outputs.filter((output) => dependencies.get(output)!.join() === image);
  if (usable.length === 0) {
    throw new HashproofError(
      `no output of the model depends on the image alone: its inputs are ${someNames([...inputs])}. ${EXPORT_ALONE}`,
    );
  }
  const others = dependencies.get(wanted ?? "")?.filter((input) => input !== image) ?? [];
  if (others.length > 0) {
    throw new HashproofError(
      `the output ${quote(wanted!)} depends on ${someNames(others)}, and hashproof has only an image to give. ` +
        `Set \`output\` to one that depends on the image alone: ${someNames(usable, 10)}.`,
    );
  }
  return usable;
}

function chooseOutput(names: string[], wanted: string | undefined): string {
  const chosen = wanted ?? (names.length === 1 ? names[0]! : USUAL_OUTPUT);
  if (names.includes(chosen)) return chosen;
  throw new HashproofError(`set \`output\` to the one that holds the embedding: ${someNames(names, 10)}.`);
}

/** The smallest tensor that the input accepts. 1 is valid as a token, a position and an attention mask. */
function placeholderFor(input: Input): Tensor {
  const { Tensor } = loadOnnxRuntime();
  if (!input.isTensor || !["int64", "int32", "uint8", "bool", "float32"].includes(input.type)) {
    throw new HashproofError(`the model's input ${quote(input.name)} is neither an image nor tokens. ${EXPORT_ALONE}`);
  }
  const shape = input.shape.map((length) => (typeof length === "number" && length >= 0 ? length : 1));
  const ones = new Array<number>(shape.reduce((product, length) => product * length, 1)).fill(1);
  return new Tensor(input.type, ones, shape);
}
