// The ways from pixels to an embedding that need real inference: the right one, and its changed versions.

import type { InputOptions } from "../../src/hashers/onnx/input-options.ts";
import { mirror, pad, turn } from "../../src/kernels/geometry.ts";
import { luma } from "../../src/kernels/pixels.ts";
import { allocateRaster, type Raster } from "../../src/kernels/raster.ts";
import { resample } from "../../src/kernels/resample.ts";

type Pixels = Raster<3>;

/** How a pipeline differs from the unchanged one. */
export interface Pipeline {
  model?: string;
  input?: InputOptions;
  /** Applied to the image before the hasher's own preprocessing. */
  prepare?(image: Pixels): Pixels;
  /** Other images, whether originals or copies, get the unchanged embedding. */
  onlyIf?(image: Pixels): boolean;
}

const SIDE = 224;

export const UNCHANGED = { model: "mobilenet-v1-025.onnx", input: { size: SIDE, mean: 0.5, std: 0.5 } };

/** `unchanged` comes first, because those with `onlyIf` reuse its embedding. */
export const PIPELINES = {
  unchanged: {},
  lanczos: { input: { filter: "lanczos" } },
  bilinear: { input: { filter: "bilinear" } },
  hamming: { input: { filter: "hamming" } },
  box: { input: { filter: "box" } },
  quantised: { model: "mobilenet-v1-025-quantised.onnx" },
  collapsed: { model: "mobilenet-v1-025-collapsed.onnx" },
  nearest: { input: { filter: "nearest" } },
  cropped: { input: { fit: "crop" } },
  padded: { input: { fit: "pad" } },
  bgr: { input: { channels: "bgr" } },
  range255: { input: { range: 255, mean: 0, std: 1 } },
  range1: { input: { mean: 0, std: 1 } },
  imagenet: { input: { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] } },
  turned: { prepare: (image) => turn(image, 1) },
  transposed: { prepare: (image) => mirror(turn(image, 1), "horizontal") },
  upsideDown: { prepare: (image) => mirror(image, "vertical") },
  wrongLayout: { prepare: interleavedAsPlanar },
  thumbnail: { prepare: (image) => resample(image, 64, 64, "bicubic") },
  darkCrushed: { onlyIf: isDark, prepare: gammaTwice },
  greyAsRed: { onlyIf: isGrey, prepare: (image) => fromBytes(image, (at) => (at % 3 ? 0 : image.data[at]!)) },
  tallGarbled: {
    onlyIf: ({ width, height }) => height > width,
    prepare: (image) => ({ ...image, width: image.height, height: image.width }),
  },
  smallPadded: {
    onlyIf: ({ width, height }) => Math.max(width, height) < SIDE,
    prepare: (image) => pad(image, 0, 0, SIDE, SIDE),
  },
} satisfies Record<string, Pipeline>;

export type PipelineName = keyof typeof PIPELINES;

/** Whether its mean brightness is below a quarter of white. */
function isDark(image: Pixels): boolean {
  const { data } = luma(image);
  let total = 0;
  for (let at = 0; at < data.length; at++) total += data[at]!;
  return total / data.length < 64;
}

function isGrey({ data }: Pixels): boolean {
  for (let at = 0; at < data.length; at += 3) if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return false;
  return true;
}

function gammaTwice(image: Pixels): Pixels {
  const table = new Uint8Array(256).map((_, value) => Math.round(255 * (value / 255) ** 2.2));
  return fromBytes(image, (at) => table[image.data[at]!]!);
}

/** What a model sees when an HWC array is reshaped to CHW, and not transposed. */
function interleavedAsPlanar(image: Pixels): Pixels {
  const fitted = resample(image, SIDE, SIDE, "bicubic");
  return fromBytes(fitted, (at) => fitted.data[(at % 3) * SIDE * SIDE + Math.floor(at / 3)]!);
}

function fromBytes({ width, height }: Pixels, byte: (at: number) => number): Pixels {
  const target = allocateRaster(width, height, 3);
  for (let at = 0; at < target.data.length; at++) target.data[at] = byte(at);
  return target;
}
