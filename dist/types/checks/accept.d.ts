import { type Acceptable } from "../results/acceptable.ts";
/** Kinds of failure as a person lists them: apart by commas or white space. */
export declare function parseAccept(texts: readonly string[]): Acceptable[];
