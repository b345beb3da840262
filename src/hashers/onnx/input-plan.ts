// Joins what a model states about its input with what the spec says. An error asks for what neither gives.
import { HashproofError } from "../../support/errors.ts";
import { type Size, sizeOf } from "./fit.ts";
import type { InputOptions } from "./input-options.ts";
import type { StatedInput } from "./signature.ts";

export interface InputPlan {
  layout: "nchw" | "nhwc";
  channels: "rgb" | "bgr" | "grey";
  /** Above 1 for a model with a fixed batch. */
  batch: number;
  size: Size;
}

export function shapeOf({ layout, channels, batch }: InputPlan, [width, height]: Size): number[] {
  const depth = channels === "grey" ? 1 : 3;
  return layout === "nchw" ? [batch, depth, height, width] : [batch, height, width, depth];
}

export function planInput(options: InputOptions, { shape, type }: StatedInput): InputPlan {
  const refuse = (reason: string) => new HashproofError(`the model takes ${type} [${shape.join(", ")}], ${reason}.`);
  const ask = (key: string, what: string) => refuse(`so set \`input.${key}\`: ${what}`);
  // ONNX Runtime gives an empty shape where the model states none.
  const fixed = shape.map((length) => (typeof length === "number" && length > 0 ? length : undefined));
  const mayBeChannels = (length?: number) => length === undefined || length === 1 || length === 3;
  if (![0, 4].includes(shape.length) || !(mayBeChannels(fixed[1]) || mayBeChannels(fixed[3]))) {
    throw refuse("which is not an image. It needs four axes, NCHW or NHWC, and 1 or 3 channels");
  }
  // An axis of length 1 or 3 is more likely to hold the channels than one of dynamic length.
  const [first, last] = [fixed[1], fixed[3]].map((length) => (mayBeChannels(length) ? (length ? 2 : 1) : 0));
  const layout = options.layout ?? (first === last ? undefined : first! > last! ? "nchw" : "nhwc");
  if (!layout) throw ask("layout", "nchw or nhwc");
  const [depth, height, width] = (layout === "nchw" ? [1, 2, 3] : [3, 1, 2]).map((axis) => fixed[axis]);

  if (options.fit === "short-side" && (width || height || Array.isArray(options.size))) {
    throw refuse("but `fit: short-side` needs an open width and height, and one number as `size`");
  }
  const size = options.size ? sizeOf(options.size) : width && height ? sizeOf([width, height]) : undefined;
  if (!size) throw ask("size", "one side, or [width, height]");
  const channels = options.channels ?? (depth === 1 ? "grey" : "rgb");
  const plan = { layout, channels, batch: fixed[0] ?? 1, size } as const;
  const made = shapeOf(plan, size);
  if (fixed.some((length, axis) => length && length !== made[axis])) {
    throw refuse(`but \`input\` makes [${made.join(", ")}]`);
  }

  const { mean, std, range } = options;
  if (type === "uint8" && (mean ?? std ?? range) !== undefined) {
    throw refuse("which is the pixels as they are. Remove `mean`, `std` and `range`");
  }
  if (type !== "uint8" && (mean === undefined || std === undefined)) {
    throw ask("mean` and `input.std", "those that it was trained with, or 0 and 1 for plain 0..1 pixels");
  }
  checkAgreement(options, plan);
  return plan;
}

function checkAgreement(options: InputOptions, { channels, size }: InputPlan): void {
  const refuse = (key: string, reason: string) => new HashproofError(`\`input.${key}\` ${reason}.`);
  for (const key of ["resize", "crop-offset", "background"] as const) {
    const fit = key === "background" ? "pad" : "crop";
    if (options[key] !== undefined && options.fit !== fit) throw refuse(key, `only goes with \`fit: ${fit}\``);
  }
  if (options.resize && sizeOf(options.resize).some((side, axis) => side < size[axis]!)) {
    throw refuse("resize", `must be at least the ${size.join("×")} that is cropped from it`);
  }
  for (const key of ["mean", "std", "background"] as const) {
    if (channels === "grey" && Array.isArray(options[key])) throw refuse(key, "must be one number for one channel");
  }
  for (const key of ["mean", "std"] as const) {
    if ([options[key] ?? 0].flat().some((value) => value > (options.range ?? 1))) {
      throw refuse(key, "is above 1, but applies to 0..1 pixels. For 0..255 pixels add `range: 255`");
    }
  }
}
