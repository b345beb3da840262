import { type Histogram } from "../results/histogram.ts";
/** How two hashes of one type are compared and stored. */
export interface Metric<Value> {
    /** Stored in results and snapshots. */
    name: string;
    /** Whether a hasher's answer is of this metric's type. */
    accepts(hash: object): hash is Value & object;
    /** Only hashes of equal length can be compared. */
    lengthOf(hash: Value): number;
    /** 1 for identical hashes, and the same in both directions. */
    similarity(a: Value, b: Value): number;
    /** Every similarity is a multiple of 1 / steps. */
    steps(length: number): number;
    /** False if hashes hold floats, whose rounding differs between runs and machines. */
    exact: boolean;
    /** Whether a similarity means the same for every hasher. Each model's cosines have a scale of their own. */
    commonScale: boolean;
    /** How far another kind of processor may move the similarities of a trained model. */
    machineRounding: number;
    /** The stored form: the hash's own text, followed by that of any alternative hashes that match too. */
    encode(hash: Value): string[];
    /** The reverse of `encode`, or nothing if the texts are damaged. */
    decode(texts: string[], length: number): Value | undefined;
    /** For "256 bits", "a hash of 256 bits" and "cosine of 512 values". */
    words: {
        unit: string;
        hash: string;
        prefix: string;
    };
    /** If present, reports show the health of the bits, and which of them an edit flipped. */
    bitsOf?(hash: Value): number[];
    /** A fast way to each hash's mean similarity to all the others. */
    meanSimilarities?(hashes: Value[]): number[] | undefined;
    /** The hashes of the image's other flips and turns, if those are to match too. */
    orientationsOf?(hash: Value): Value[];
    /** Set if an image never has several such hashes, whose texts may then hold commas. */
    isWhole?: true;
    /** Set if the spec can change a similarity while both hashes stay the same. */
    isScoredBySpec?: true;
    /** A fast way to score a few hashes against many. Its memory lasts until the enclosing scope of the kernels ends. */
    scorer?(references: Value[]): Scorer<Value>;
    /** A fast way to score many pairs. `valuesPerStep` is how many bits or values it compares in one instruction. */
    scan?: {
        run(scan: Scan<Value>): Histogram;
        valuesPerStep: number;
    };
}
/** Gives, at the index of each reference from `from` on, its best score with any of `queries`. The next call overwrites it. */
export type Scorer<Value> = (queries: Value[], from: number) => Float64Array;
export declare function scorerOf<Value>(metric: Metric<Value>, references: Value[]): Scorer<Value>;
/** A request to score many hashes against many. */
export interface Scan<Value> {
    references: Value[];
    /** Each is scored against every reference. Without queries, each reference is scored against those after it. */
    queries?: Value[];
    /** Limits the scan to every `of`-th block of queries, starting at block `index`. */
    part?: {
        index: number;
        of: number;
    };
    /** The lowest similarity of this query that `onScore` needs. It may also be called with lower ones. */
    floor(query: number): number;
    onScore(query: number, reference: number, similarity: number): void;
}
/** Queries are scored in blocks of this many, and workers share a scan block by block. */
export declare const BLOCK = 32;
/** The start and end of each block of queries in a scan. */
export declare function blocksOf<Value>(scan: Scan<Value>): Generator<[number, number]>;
/** A scan for any metric, one query at a time. */
export declare function scanByRows<Value>(metric: Metric<Value>, scan: Scan<Value>): Histogram;
