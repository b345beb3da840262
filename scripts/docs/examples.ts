import { sweepable } from "../../src/spec/sweep.ts";
import { CORRUPTIONS } from "../../src/transforms/corruptions/index.ts";
import { transforms } from "../../src/transforms/index.ts";

/** Where the schema's own example would show too little. Paths are relative to the repository. */
const CHOSEN: Record<string, unknown[]> = {
  jpeg: [{ quality: 8 }],
  webp: [{ quality: 3 }],
  avif: [{ quality: 10 }],
  translate: [{ x: 0.2, y: 0.1 }],
  crop: [{ amount: 0.4 }, { amount: 0.4, x: 0, y: 0 }],
  sharpen: [{ amount: 3 }],
  median: [{ radius: 3 }],
  overlay: [{ file: "docs/gallery/sticker.svg", x: 0.9, y: 0.9 }],
  meme: [{}, { style: "outlined" }],
  screenshot: [{}, { device: "desktop", theme: "dark" }],
  corruption: CORRUPTIONS.map((kind) => ({ kind })),
  module: [{ path: "docs/gallery/scanlines.mjs" }],
  "one-of": [["invert", ["flip", "sepia"]]],
};

export interface Example {
  name: string;
  /** Unique; names its picture. */
  label: string;
  /** As in a spec. */
  transform: Record<string, unknown>;
}

/** At least one use of every transform, for the gallery, the property tests and the benchmark. */
export const examples: Example[] = [...transforms.values()].flatMap(({ name, params }) =>
  (CHOSEN[name] ?? (sweepable(params) as { examples: unknown[] }).examples).map((given, index) => {
    const suffix = (given as { kind?: string }).kind ?? (index > 0 && index + 1);
    return { name, label: suffix ? `${name}-${suffix}` : name, transform: { [name]: given } };
  }),
);
