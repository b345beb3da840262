import type { BitHealth } from "../../results/distinct.ts";
import type { BitHash } from "../../results/hash.ts";
import { type Histogram } from "../../results/histogram.ts";
/** `hashes` are those of different images, and `different` their pairs' similarities. */
export declare function bitHealth(hashes: BitHash[], different: Histogram): BitHealth;
