import type { BitHash } from "../metrics/hamming.ts";
import { type MatchRule } from "../metrics/match.ts";
import { type Search } from "./block.ts";
import type { ScanAllowance } from "./list.ts";
/** The allowance for `images`, among `all` the images of a run. Each shard of a run thus scans what a whole run would. */
export declare function scanAllowance(all: number[], images?: number[]): ScanAllowance;
/** `hashes` holds each image's own. Its memory is the kernels', and lasts until the enclosing scope ends. */
export declare function searchBits(hashes: BitHash[][], rule: MatchRule, allowance: ScanAllowance): Search;
