/** The weights of one output sample, over consecutive input samples from `start`, which never goes back. */
export interface Span {
    start: number;
    weights: number[];
}
/** One axis of a separable filter, laid out for `assembly/convolve.ts`. */
export interface Taps {
    outputs: number;
    table: Int32Array;
    /** Of any one output. */
    mostPairs: number;
    /** The weights' number of fraction bits. */
    shift: number;
    /** Whether the weights need more than 16 bits. They then come in two halves, at twice the cost, and have PILLOW_BITS. */
    split: boolean;
}
/** Pillow's precision: 32 bits, less 8 for the sample and 2 for overshoot. */
export declare const PILLOW_BITS = 22;
/** The taps named by `key`, made from spans of whole-number weights with `shift` fraction bits, at most PILLOW_BITS. */
export declare function cachedTaps(key: string, shift: number, makeSpans: () => Span[]): Taps;
