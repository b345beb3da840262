/** The weights of one output sample, over consecutive input samples from `start`. */
export interface Span {
    start: number;
    weights: number[];
}
/** One axis of a separable filter, laid out for `assembly/convolve.ts`. */
export interface Taps {
    outputs: number;
    table: Int32Array;
    /** The weights' number of fraction bits. */
    shift: number;
    /** Whether the weights need more than 16 bits, and so come in two halves at twice the cost. */
    split: boolean;
}
/** Pillow's precision: 32 bits, less 8 for the sample and 2 for overshoot. */
export declare const PILLOW_BITS = 22;
/** The taps named by `key`, made from spans of whole-number weights with `shift` fraction bits. */
export declare function cachedTaps(key: string, shift: number, makeSpans: () => Span[]): Taps;
