import type { Spec } from "../spec/spec.ts";
import type { Step } from "../transforms/chain.ts";
import type { Dataset } from "./dataset.ts";
/** What decides the strictness of a spec besides its own text. It holds no name or digest of an image, which may be private. */
export interface Coverage {
    extraImages: number;
    /** The pairs that `same` and `pairs.match` take out of the distinct check. */
    groupedPairs: number;
    /** For each case whose transforms use files of the user's, a digest of them. */
    transformFiles: [id: string, digest: string][];
}
export declare function coverageOf({ cases, folder }: Pick<Spec, "cases" | "folder">, { items, relations }: Dataset): Coverage;
export declare function fileDigests({ name, params }: Step, folder: string): string[];
export declare const contentDigest: (file: string) => string;
