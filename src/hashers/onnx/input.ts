import { setFloat16 } from "@petamoriken/float16";
import { copyOut } from "../../kernels/memory.ts";
import type { Raster } from "../../kernels/raster.ts";
import { fillTensor, type Samples } from "../../kernels/tensor.ts";
import type { Hash } from "../../metrics/index.ts";
import type { HashFunction } from "../define.ts";
import { fitImage } from "./fit.ts";
import type { InputOptions } from "./input-options.ts";
import { planInput, shapeOf } from "./input-plan.ts";
import type { InputTensor } from "./model.ts";
import type { StatedInput } from "./signature.ts";

const SOURCES = { rgb: [0, 1, 2], bgr: [2, 1, 0], grey: [0] };
const ARRAYS = { float32: Float32Array, float16: Uint16Array, uint8: Uint8Array };

/** Fits each image to a model's input, and gives a `PendingHash` that calls `hash` on its tensor. */
export function viaTensor(
  options: InputOptions,
  stated: StatedInput,
  hash: (tensor: InputTensor) => Promise<Hash>,
): HashFunction {
  const plan = planInput(options, stated);
  const channels = SOURCES[plan.channels].map((source, at) => ({ source, table: tableOf(options, stated.type, at) }));
  let data: Samples | undefined;
  const tensorOf = (image: Raster) => {
    const { length } = image.data;
    if (data?.length !== plan.batch * length) data = new ARRAYS[stated.type](plan.batch * length);
    fillTensor(data, image, channels, plan.layout === "nchw");
    // Copies, not zeros: a dynamically quantised model takes its scales from the whole batch.
    for (let copy = 1; copy < plan.batch; copy++) data.copyWithin(copy * length, 0, length);
    return { data, shape: shapeOf(plan, [image.width, image.height]), square: image.width === image.height };
  };
  return (subject) => {
    const fitted = fitImage(plan.channels === "grey" ? subject.grey() : subject.image, plan.size, options);
    const kept = { ...fitted, data: copyOut(fitted.data) };
    return () => hash(tensorOf(kept));
  };
}

/** What each 8-bit value becomes in one of the model's channels. */
function tableOf({ mean = 0, std = 1, range = 1 }: InputOptions, type: StatedInput["type"], channel: number): Samples {
  if (type === "uint8") return new Uint8Array(256).map((_, value) => value);
  const of = (value: number | number[]) => Math.fround(Array.isArray(value) ? value[channel]! : value);
  // Rounded to float32 at each step, as NumPy and PyTorch do.
  const floats = new Float32Array(256).map(
    (_, value) => Math.fround(Math.fround(value / (255 / range)) - of(mean)) / of(std),
  );
  if (type === "float32") return floats;
  const halves = new Uint16Array(256);
  for (const [index, value] of floats.entries()) setFloat16(new DataView(halves.buffer), 2 * index, value, true);
  return halves;
}
