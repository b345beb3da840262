import type { BitHash } from "../metrics/hamming.ts";
import { type MatchRule } from "../metrics/match.ts";
import { type Search } from "./list.ts";
/** An index finds the matches. It takes a scan to find how near the other images come, so that is rationed. */
export interface ScanAllowance {
    /** Up to this many entries, every image is scanned. */
    entries: number;
    /** For each image, whether it is scanned in a list of any size. */
    always: boolean[];
}
/** The allowance for `images`, among `all` the images of a run. Each shard of a run thus scans what a whole run would. */
export declare function scanAllowance(all: number[], images?: number[]): ScanAllowance;
/** `hashes` holds each image's own. Its memory is the kernels', and lasts until the enclosing scope ends. */
export declare function searchBits(hashes: BitHash[][], rule: MatchRule, allowance: ScanAllowance): Search;
