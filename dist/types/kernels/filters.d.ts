import { type Span } from "./taps.ts";
export declare const FILTERS: readonly ["nearest", "box", "bilinear", "hamming", "bicubic", "lanczos"];
export type Filter = (typeof FILTERS)[number];
/** The spans of `count` outputs, starting at output `first`, for a resize from `inputs` samples to `outputs`. */
export declare function filterSpans(filter: Filter, inputs: number, outputs: number, first: number, count: number): Span[];
