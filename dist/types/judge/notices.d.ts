import type { Measurement } from "../measure/assemble.ts";
/** What a reader should know about the images. `names` are those of the measured hashers that the user defined. */
export declare function fixtureNotices({ fixtures, images, hashers }: Measurement, names: string[]): string[];
