// The spec under test: everyday cases, and the default of every setting of the gate.

import { memoize } from "es-toolkit";
import { parseSpec, type Spec } from "../../src/spec/spec.ts";
import { dataFile } from "./data.ts";
import { UNCHANGED } from "./pipelines.ts";

/** The two forms in which the model's answer is compared. */
export const FORMS = ["bits", "embeddings"] as const;

export type Form = (typeof FORMS)[number];

export const BITS = 96;

/** For bits, the default. For embeddings, the lowest multiple of 0.05 with false matches below 3 in 10,000 pairs. */
export const THRESHOLDS: Record<Form, number> = { bits: 0.85, embeddings: 0.8 };

const TESTS = [
  { jpeg: { quality: [75, 30] } },
  { resize: { scale: [0.5, 0.25] } },
  { blur: { sigma: 2 } },
  { rotate: { degrees: 5 } },
  { crop: { amount: 0.1 } },
  "flip",
  { brightness: { factor: [0.5, 1.3] } },
  "grayscale",
  { "gaussian-noise": { sigma: 0.05 } },
].map((transform) => ({ transform }));

const parsed = memoize((text: string) => parseSpec(text, "hashproof.yml"));

/** Its fixtures and model are never opened, since the hashes come from the cached embeddings. */
export function specOf(form: Form, threshold = THRESHOLDS[form]): Spec {
  const model = {
    type: "onnx",
    model: dataFile("models", UNCHANGED.model),
    input: UNCHANGED.input,
    center: true,
    ...(form === "bits" && { projection: { bits: BITS } }),
    threshold,
  };
  return parsed(JSON.stringify({ fixtures: ".", hashers: { model }, tests: TESTS }, null, 1));
}

export const CASES = specOf("bits").cases;
