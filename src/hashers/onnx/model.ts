import { HashproofError, messageOf } from "../../errors.ts";
import { loadOnnxRuntime } from "../../native/load.ts";
import { quote, someNames } from "../../text.ts";

export interface Model {
  inputShape: readonly (number | string)[];
  embed(tensor: Float32Array, shape: number[]): Promise<Float32Array>;
}

export async function openModel(file: string, wanted: string | undefined): Promise<Model> {
  const { InferenceSession, Tensor } = loadOnnxRuntime();
  // One thread: the pool fills the cores, and sums then add up in the same order whatever the number of jobs.
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1, logSeverityLevel: 4 }).catch((error) => {
    throw new HashproofError(`the model does not load: ${messageOf(error).trim()}`);
  });
  const [input, ...others] = session.inputMetadata;
  if (!input?.isTensor || others.length > 0 || input.type !== "float32") {
    throw new HashproofError(
      `the model must take one float32 image, but its inputs are ${someNames(session.inputNames)}.`,
    );
  }
  const output = chooseOutput([...new Set(session.outputNames)], wanted);
  return {
    inputShape: input.shape,
    async embed(tensor, shape) {
      const outputs = await session.run({ [input.name]: new Tensor(tensor, shape) }, [output]).catch((error) => {
        throw new HashproofError(`the model failed: ${messageOf(error).trim()}`);
      });
      const { data, type } = outputs[output]!;
      if (!(data instanceof Float32Array))
        throw new HashproofError(`the output ${quote(output)} is ${type}, not float32.`);
      if (!data.every(Number.isFinite)) throw new HashproofError("the model's embedding holds NaN or infinity.");
      return data;
    },
  };
}

function chooseOutput(names: string[], wanted: string | undefined): string {
  if (wanted === undefined ? names.length === 1 : names.includes(wanted)) return wanted ?? names[0]!;
  throw new HashproofError(`set \`output\` to the one that holds the embedding: ${someNames(names, 10)}.`);
}
