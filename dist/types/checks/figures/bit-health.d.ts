import type { Hash } from "../../metrics/index.ts";
import type { BitHealth } from "../../results/distinct.ts";
import { type Histogram } from "../../results/histogram.ts";
/** `hashes` are those of different images, and `different` their pairs' similarities. */
export declare function bitHealth(hashes: Hash[], bitsOf: (hash: Hash) => number[], different: Histogram): BitHealth;
