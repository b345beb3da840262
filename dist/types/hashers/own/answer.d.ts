import type { Hash } from "../../metrics/index.ts";
import { type Notation } from "./notation.ts";
/** Reads one hasher's answers. Without `compare`, all their hashes must be of one kind and length. */
export declare function answerReader({ compare, ...notation }: Notation & {
    compare?: string;
}): (answer: unknown) => Hash;
