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
/** Applies a case's steps to a fixture. `seed` is the spec's, and `sha256` the fixture's. */
export declare function applyChain(original: Image, steps: readonly Step[], seed: number, sha256: string): Promise<Image>;
