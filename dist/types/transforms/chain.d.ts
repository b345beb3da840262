import type { Image } from "../media/image.ts";
import type { Step } from "./define.ts";
export type { Step };
/**
 * Names a case in results and baselines, such as `rotate(degrees=10)+grayscale`. Defaults are left out and the order
 * is the definition's, so neither a rewritten spec nor a parameter added in a later release renames a case.
 */
export declare function caseId(steps: readonly Step[]): string;
/** Names the cases that differ only in one parameter of the step at `stepIndex`, such as `rotate(degrees=*)`. */
export declare function curveId(steps: readonly Step[], stepIndex: number, parameter: string): string;
interface ChainContext {
    /** The spec's `seed`. */
    seed: number;
    /** The spec's folder. Paths among the parameters are relative to it. */
    folder: string;
    /** The digest of the fixture's file. */
    sha256: string;
}
export declare function applyChain(original: Image, steps: readonly Step[], context: ChainContext): Promise<Image>;
