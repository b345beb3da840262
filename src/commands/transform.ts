import type { DecodeMode } from "../media/image.ts";
import type { TransformInput } from "../spec/input.ts";
import { parseChain } from "../spec/spec.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { type PoolOptions, withPool } from "../workers/pool.ts";
import type { ImageInput } from "../workers/tasks/image.ts";
import { unreadableError } from "../workers/unreadable.ts";
import { nameOf } from "./hash.ts";

export interface TransformOptions extends Pick<PoolOptions, "log"> {
  /** With the spec's seed, a random transform gives the very pixels that a run hashes. 0 by default. */
  seed?: number;
  decode?: DecodeMode;
}

/** Applies a transform or chain, given as in a spec or as its YAML, and writes the file `output`. */
export async function transformImage(
  transform: TransformInput | (string & {}),
  input: ImageInput,
  output: string,
  { seed = 0, decode = "viewer", ...options }: TransformOptions = {},
): Promise<void> {
  const steps = parseChain(typeof transform === "string" ? transform : JSON.stringify(transform));
  const name = nameOf(input);
  const answer = await withPool(options, (pool) =>
    pool.run("transform", { input, name, decode, seed, folder: process.cwd(), steps, output }),
  );
  if ("unreadable" in answer) throw unreadableError([{ name, reason: answer.unreadable }]);
  writeAtomically([[output, answer.encoded]]);
}
