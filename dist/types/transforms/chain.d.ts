import type { Image } from "../image/image.ts";
/** A transform with one value for each parameter, defaults included. */
export interface Step {
    name: string;
    params: Record<string, unknown>;
}
/**
 * Names a case in results and baselines, such as `rotate(degrees=10)+grayscale`. Defaults are left out and the order
 * is the definition's, so neither a rewritten spec nor a parameter added in a later release renames a case.
 */
export declare function caseId(steps: readonly Step[]): string;
/** Names the cases that differ only in one parameter of the step `link`, such as `rotate(degrees=*)`. */
export declare function curveId(steps: readonly Step[], link: number, parameter: string): string;
export interface ChainContext {
    /** The spec's. */
    seed: number;
    /** The spec's, which paths among the parameters are relative to. */
    folder: string;
    /** The fixture's. */
    sha256: string;
}
export declare function applyChain(original: Image, steps: readonly Step[], { seed, folder, sha256 }: ChainContext): Promise<Image>;
/** Each step's seed follows from `salt` and its place. */
export declare function applySteps(original: Image, steps: readonly Step[], salt: () => string, resolve: (path: string) => string): Promise<Image>;
