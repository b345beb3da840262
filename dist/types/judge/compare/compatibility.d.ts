import type { Compatibility } from "../../results/comparison.ts";
import type { Paired } from "./pairing.ts";
/** `fault` says why stored hashes would stop working, if they would. */
export declare function judgeCompatibility({ hashers, originals, paths }: Paired, required: Compatibility["required"]): {
    result: Compatibility;
    fault?: string;
};
