import type { DecodeMode } from "../image/image.ts";
import type { ImageInput } from "../measure/image-task.ts";
import { type PoolOptions, withPool } from "../measure/pool.ts";
import { unreadableError } from "../measure/unreadable.ts";
import type { TransformInput } from "../spec/input.ts";
import { parseChain } from "../spec/spec.ts";
import { writeWhole } from "../write-whole.ts";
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
  const answer = await withPool([], options, (pool) =>
    pool.run("transform", { input, name, decode, seed, folder: process.cwd(), steps, output }),
  );
  if ("unreadable" in answer) throw unreadableError([{ name, reason: answer.unreadable }]);
  writeWhole([[output, answer.encoded]]);
}
