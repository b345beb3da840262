/** Gives numbers from 0 up to 1. */
export type Random = () => number;
export declare function randomFrom(seed: bigint): Random;
