import {
  channelSwap,
  colorBoost,
  deuteranopia,
  grayscale,
  hue,
  opacity,
  protanopia,
  saturation,
  sepia,
  tritanopia,
} from "./colour.ts";
import { avif, jpeg, webp } from "./compression.ts";
import { corruption } from "./corruptions/index.ts";
import type { Transform } from "./define.ts";
import { blur, median, motionBlur, pixelate, sharpen } from "./filters.ts";
import { store } from "./formats.ts";
import { fadedFrame, tornFrame, vignette } from "./frames.ts";
import { crop, cropToRatio, pad, padToSquare, trim } from "./framing.ts";
import { aspect, fit, flip, resize, rotate, tileShuffle, translate } from "./geometry.ts";
import { background, collage, meme, screenshot } from "./layouts.ts";
import { userModule } from "./module.ts";
import { gaussianNoise, jitter, saltAndPepper, uniformNoise } from "./noise.ts";
import { oneOfAmong } from "./one-of.ts";
import { box, overlay, stripes, text } from "./overlays.ts";
import { stippling } from "./stippling.ts";
import { charcoal, comics, edgeStylization, emboss, oilPainting } from "./styles.ts";
import { brightness, contrast, gamma, invert, posterize, solarize } from "./tone.ts";
import { affine, perspective, shear } from "./warps.ts";

/** The transforms, grouped by the headings of the reference page. */
export const families = {
  Compression: [jpeg, webp, avif, store],
  Geometry: [resize, fit, aspect, rotate, flip, translate, shear, affine, perspective, tileShuffle],
  Framing: [crop, cropToRatio, pad, padToSquare, trim, fadedFrame, tornFrame, vignette],
  Tone: [brightness, contrast, gamma, invert, posterize, solarize, opacity],
  Colour: [grayscale, saturation, colorBoost, hue, sepia, channelSwap, protanopia, deuteranopia, tritanopia],
  Filters: [blur, motionBlur, sharpen, median, pixelate],
  Noise: [gaussianNoise, uniformNoise, saltAndPepper, jitter],
  Styles: [charcoal, comics, edgeStylization, emboss, oilPainting, stippling],
  Overlays: [text, overlay, stripes, box],
  Layouts: [meme, screenshot, background, collage],
  Others: [corruption, userModule],
};

export type AnyTransform = (typeof families)[keyof typeof families][number];

const all = Object.values(families).flat<AnyTransform[][]>();

export const transforms: ReadonlyMap<string, Transform> = new Map(
  [...all, oneOfAmong(all)].map((transform) => [transform.name, transform]),
);
