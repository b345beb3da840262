import type { Hash } from "../../metrics/index.ts";
import { type FileTask } from "./hashing.ts";
import { type Unreadable } from "./image.ts";
/** Hashes a file `repeats` times, and gives the shortest time: an interruption can only add to it. */
export declare function timeHash(task: FileTask & {
    repeats: number;
}): Promise<{
    hash: Hash;
    milliseconds: number;
} | Unreadable>;
