export declare const SIDE = 360;
export declare const DIMENSIONS = 128;
export declare const BITS = 96;
export declare const SEED_FILE = "neuralhash_128x96_seed1.dat";
/** The seed's values, in the file's order. An error's message lacks its subject, which `aboutFile` adds. */
export declare function parseSeed(file: Buffer): Float32Array;
/** Puts a file's name in front of what is wrong with it. */
export declare function aboutFile<Result>(name: string, work: () => Result): Result;
