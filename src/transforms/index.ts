import { blur } from "./blur.ts";
import { brightness, contrast, gamma, grayscale } from "./colour.ts";
import { jpeg } from "./compression.ts";
import type { Transform } from "./define.ts";
import { crop, flip, pad, resize, rotate } from "./geometry.ts";
import { gaussianNoise } from "./noise.ts";

const all = [jpeg, resize, rotate, crop, pad, flip, blur, brightness, contrast, gamma, grayscale, gaussianNoise];

export type AnyTransform = (typeof all)[number];

export const transforms: ReadonlyMap<string, Transform> = new Map(all.map((transform) => [transform.name, transform]));
