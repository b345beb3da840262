import { getFloat16 } from "@petamoriken/float16";
import type { InferenceSession, Tensor } from "onnxruntime-node";
import * as Type from "typebox/type";
import type { Samples } from "../../kernels/tensor.ts";
import { loadOnnxRuntime, locate } from "../../native/load.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { quote } from "../../support/text.ts";
import { type StatedInput, signatureOf } from "./signature.ts";

export const Device = Type.Enum(["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"], {
  default: "cpu",
  description: "ONNX Runtime's execution provider. One that is not available is an error.",
});

export interface InputTensor {
  data: Samples;
  shape: number[];
  square: boolean;
}

/** What the model gives for one image. */
export interface Output {
  values: Float32Array;
  /** Without the batch axis. */
  shape: readonly number[];
}

export interface Model {
  input: StatedInput;
  run(tensor: InputTensor): Promise<Output>;
}

export interface ModelOptions {
  output?: string;
  device?: Type.Static<typeof Device>;
}

export async function openModel(file: string, { output: wanted, device = "cpu" }: ModelOptions): Promise<Model> {
  const { Tensor } = loadOnnxRuntime();
  const session = await openSession(file, device);
  const { image, placeholders, output } = await signatureOf(session, file, wanted);
  return {
    input: { type: image.type, shape: image.shape },
    async run({ data, shape }) {
      // Where Node has a Float16Array, Tensor turns the bits into one, which the native side then reads as empty.
      const tensor = Object.defineProperty(new Tensor(image.type, data, shape), "data", { value: data });
      const outputs = await session.run({ ...placeholders, [image.name]: tensor }, [output]).catch((error) => {
        throw new HashproofError(`the model failed: ${messageOf(error).trim()}`);
      });
      return firstOfBatch(outputs[output]!, shape[0]!);
    },
  };
}

async function openSession(file: string, device: string): Promise<InferenceSession> {
  // One thread: the pool fills the cores, and sums then add up in the same order whatever the number of jobs.
  const create = (provider: string) =>
    loadOnnxRuntime().InferenceSession.create(file, {
      executionProviders: [provider],
      intraOpNumThreads: 1,
      logSeverityLevel: 4,
    });
  try {
    return await create(device);
  } catch (error) {
    const reason = messageOf(error).trim();
    if (device === "cpu") throw new HashproofError(`the model does not load: ${reason}`);
    // A model that fails on the CPU too is not the device's fault.
    await (await openSession(file, "cpu")).release();
    const advice = ["cuda", "tensorrt"].includes(device)
      ? `\nIt needs NVIDIA's libraries, and ONNX Runtime's own: run \`node script/install\` in ${locate("onnxruntime-node")}.`
      : "";
    throw new HashproofError(`the device ${quote(device)} is not available: ${reason}${advice}`);
  }
}

function firstOfBatch(tensor: Tensor, batch: number): Output {
  const all = floatsOf(tensor);
  if (all.length === 0) throw new HashproofError("the model's output is empty.");
  if (!all.every(Number.isFinite)) throw new HashproofError("the model's embedding holds NaN or infinity.");
  const [first, ...shape] = tensor.dims;
  if (first === batch) return { values: batch === 1 ? all : all.slice(0, all.length / batch), shape };
  if (batch === 1) return { values: all, shape: tensor.dims };
  throw new HashproofError(`the model takes ${batch} images at once, but gives [${tensor.dims.join(", ")}].`);
}

function floatsOf({ data, type }: Tensor): Float32Array {
  if (data instanceof Float32Array) return data;
  if (!ArrayBuffer.isView(data)) throw new HashproofError(`the model's output is ${type}, not numbers.`);
  if (type !== "float16") return Float32Array.from(data as ArrayLike<number | bigint>, Number);
  const halves = new DataView(data.buffer, data.byteOffset);
  return new Float32Array(data.length).map((_, index) => getFloat16(halves, 2 * index, true));
}
