// transformers' preprocessor_config.json, as `input` options.
import { attempt } from "es-toolkit";
import type { Filter } from "../../kernels/filters.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { readText } from "../../support/paths.ts";
import { type InputOptions, MAX_SIDE } from "./input-options.ts";
import type { StatedInput } from "./signature.ts";

type Sides = number | { width?: number; height?: number; shortest_edge?: number; longest_edge?: number };

interface Config {
  image_processor_type?: string;
  feature_extractor_type?: string;
  size?: Sides;
  crop_size?: Sides;
  crop_pct?: number;
  resample?: number;
  rescale_factor?: number;
  image_mean?: number | number[];
  image_std?: number | number[];
  [flag: string]: unknown;
}

/** Indexed by Pillow's filter numbers. */
const FILTERS: Filter[] = ["nearest", "lanczos", "bilinear", "bicubic", "box", "hamming"];

/** The processors that read a bare number in `size` as the short side, and those that read it as a square. */
const BY_SHORT_SIDE = /^(Bit|CLIP|ChineseCLIP|ConvNext|MobileNetV[12]|MobileViT)(Image|Feature)/;
const BY_SQUARE = /^(ViT|DeiT|Beit|Siglip|Blip)(Image|Feature)/;
/** These resize by rules of their own, which their configs do not show. */
const OWN_RULES = /^(Levit|PoolFormer|Perceiver|Donut|Nougat|GLPN)/;

/** These crop unless their configs say otherwise. */
const CROPPING = /^(Bit|CLIP|ChineseCLIP|DeiT|MobileNetV[12]|MobileViT)(Image|Feature)/;

/** Any `do_` step other than those that hashproof applies, and four other options. */
const UNSUPPORTED =
  /^do_(?!(resize|center_crop|rescale|normalize|convert_rgb|flip_channel_order)$)|^(rescale_offset|include_top|keep_aspect_ratio|size_divisor)$/;

/** What the spec says wins. A spec that sets `fit` takes no size or crop from the config. */
export async function withPreprocessor(given: InputOptions, file: string, input: StatedInput): Promise<InputOptions> {
  const [error, config] = attempt((): Config => ({ ...JSON.parse(readText(file).trim()) }));
  if (!config) throw refuse(`is not JSON (${messageOf(error)})`);
  const unknown = Object.keys(config).find((key) => config[key] && UNSUPPORTED.test(key));
  if (unknown) throw refuse(`sets ${unknown}, which hashproof does not apply`);
  const filter = given.filter ?? FILTERS[config.resample ?? -1];
  if (!filter) throw new HashproofError("the preprocessor config names no filter, so set `input.filter`.");
  return {
    layout: "nchw",
    filter,
    ...((config.do_flip_channel_order ?? processorOf(config).startsWith("MobileViT")) ? { channels: "bgr" } : {}),
    ...(given.fit ? {} : geometryOf(config)),
    ...(input.type === "uint8" ? {} : scalingOf(config)),
    ...given,
  };
}

function refuse(reason: string): HashproofError {
  return new HashproofError(`the preprocessor config ${reason}. Set \`preprocessor: false\`, and describe \`input\`.`);
}

const processorOf = (config: Config) => String(config.image_processor_type ?? config.feature_extractor_type ?? "");

function geometryOf(config: Config): InputOptions {
  const processor = processorOf(config);
  if (config.do_resize === false || OWN_RULES.test(processor)) throw refuse("resizes in a way that hashproof does not");
  const bare = BY_SHORT_SIDE.test(processor) ? "short" : BY_SQUARE.test(processor) ? "square" : undefined;
  const size = sidesOf(config.size, bare);
  const cropped = { fit: "crop", "crop-offset": "down" } as const;
  if (processor.startsWith("ConvNext") && typeof size === "number") {
    // ConvNeXt's processor, which ResNets use too, crops only below 384 pixels.
    return size < 384 ? { ...cropped, size, resize: Math.floor(size / (config.crop_pct ?? 224 / 256)) } : { size };
  }
  if (config.do_center_crop ?? CROPPING.test(processor))
    return { ...cropped, size: sidesOf(config.crop_size, "square"), resize: size };
  return { size, fit: typeof size === "number" ? "short-side" : "stretch" };
}

/** [width, height], or the short side. `bare` is what a plain number means. */
function sidesOf(sides: Sides | undefined, bare: "short" | "square" | undefined): number | number[] {
  const expand = (side: number) => (bare === "short" ? { shortest_edge: side } : bare && { width: side, height: side });
  const named = typeof sides === "number" ? expand(sides) : sides;
  const { width, height, shortest_edge, longest_edge }: Exclude<Sides, number> = named ?? {};
  const lengths = shortest_edge ? [shortest_edge] : [width!, height!];
  if (longest_edge || !lengths.every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE)) {
    throw refuse(`has a size that hashproof cannot apply: ${JSON.stringify(sides)}`);
  }
  return shortest_edge || lengths;
}

function scalingOf(config: Config): InputOptions {
  const { do_rescale, rescale_factor = 1 / 255, do_normalize, image_mean, image_std } = config;
  const range = do_rescale === false ? 255 : Number((rescale_factor * 255).toFixed(5));
  if (range !== 1 && range !== 255) throw refuse(`rescales by ${rescale_factor}, not by 1/255`);
  if (do_normalize === false) return { range, mean: 0, std: 1 };
  return { range, mean: perChannel("image_mean", image_mean), std: perChannel("image_std", image_std) };
}

function perChannel(key: string, given: number | number[] | null = null): number | number[] | undefined {
  if (given === null) return undefined;
  const values = [given].flat();
  if (![1, 3].includes(values.length) || !values.every(Number.isFinite)) {
    throw refuse(`has an ${key} that is not one number or three`);
  }
  return values.length === 1 ? values[0] : values;
}
