import { ahash } from "./ahash.ts";
import { blockhash } from "./blockhash.ts";
import { colorhash } from "./colorhash.ts";
import { allOf, anyOf } from "./combination.ts";
import type { Hasher } from "./define.ts";
import { dhash } from "./dhash.ts";
import { neuralhash } from "./neuralhash.ts";
import { onnx } from "./onnx/index.ts";
import { command } from "./own/command.ts";
import { moduleHasher } from "./own/module.ts";
import { pdq } from "./pdq.ts";
import { phash } from "./phash.ts";
import { whash } from "./whash.ts";

const all = [
  ahash,
  dhash,
  phash,
  whash,
  colorhash,
  pdq,
  blockhash,
  onnx,
  neuralhash,
  moduleHasher,
  command,
  anyOf,
  allOf,
];

export type AnyHasher = (typeof all)[number];

export const hashers: ReadonlyMap<string, Hasher> = new Map(all.map((hasher) => [hasher.type, hasher]));
