// The changes that the gate should pass.

import { f16round } from "@petamoriken/float16";
import type { Change } from "./change.ts";
import { int8Step, withNoise } from "./vectors.ts";

export const HARMLESS: Change[] = [
  { name: "No change", acceptsCompatibility: false },
  { name: "Lanczos resize", acceptsCompatibility: false, pipeline: "lanczos" },
  { name: "Bilinear resize", acceptsCompatibility: false, pipeline: "bilinear" },
  { name: "Hamming resize", acceptsCompatibility: false, pipeline: "hamming" },

  { name: "float16 embedding", acceptsCompatibility: false, embedding: (values) => values.map(f16round) },
  { name: "bfloat16 embedding", acceptsCompatibility: false, embedding: asBfloat16 },
  { name: "int8 storage of the embedding", acceptsCompatibility: false, embedding: asInt8 },
  {
    name: "Float noise of another processor",
    acceptsCompatibility: false,
    embedding: (values, { random }) => withNoise(values, 1e-4, random),
  },
  { name: "A scaled embedding", acceptsCompatibility: false, embedding: (values) => values.map((value) => value / 6) },
  { name: "A good quantisation", acceptsCompatibility: true, pipeline: "quantised" },
  { name: "A new random projection or rotation", acceptsCompatibility: true, reprojected: true },
];

/** A box filter shrinks as well as the others, but enlarges as nearest-neighbour does, which is among the faults. */
export const BORDERLINE: Change[] = [{ name: "Box resize", acceptsCompatibility: false, pipeline: "box" }];

/** Keeps the upper 16 bits of each float. */
function asBfloat16(values: Float32Array): Float32Array {
  return new Float32Array(new Uint32Array(values.slice().buffer).map((bits) => bits & 0xffff0000).buffer);
}

function asInt8(values: Float32Array): Float32Array {
  const step = int8Step(values);
  return values.map((value) => Math.round(value / step) * step);
}
