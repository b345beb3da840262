import type { Step } from "./chain.ts";
/**
 * Returns a function that names one of a test's chains, as in "JPEG (quality 70)". The strength is what differs between
 * the chains, or else the only parameter that a single transform sets.
 */
export declare function caseLabels(chains: Step[][], test: string | undefined): (steps: Step[]) => string;
