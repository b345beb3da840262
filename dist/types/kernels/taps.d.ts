/** The weights of one output sample, over consecutive inputs from `start`. In a list, `start` never decreases. */
export interface Span {
    start: number;
    weights: number[];
}
/** One axis of a separable filter, laid out for `assembly/convolve.ts`. */
export interface Taps {
    outputs: number;
    table: Int32Array;
    /** The largest number of pairs of taps that one output has. */
    maxPairs: number;
    /** The weights' number of fraction bits. */
    shift: number;
    /** Set if the weights exceed 16 bits. Each then has PILLOW_BITS fraction bits and two parts, at twice the cost. */
    split: boolean;
}
/** Pillow's precision: 32 bits, less 8 for the sample and 2 for overshoot. */
export declare const PILLOW_BITS = 22;
/** Returns the taps cached under `key`. The spans have integer weights with `shift` ≤ PILLOW_BITS fraction bits. */
export declare function cachedTaps(key: string, shift: number, makeSpans: () => Span[]): Taps;
