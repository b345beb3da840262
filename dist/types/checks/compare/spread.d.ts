import { type Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
/** The standard deviation of different images' similarities, as a share of the distance from their mean to the threshold. */
export declare function spreadEvidence({ originals, hashers }: Paired): Evidence | undefined;
