import type { Grouping } from "../../dataset/groups.ts";
import type { HasherCounts } from "../../measure/counts.ts";
/** The ids of the most different pictures that have one hash, one for each group, if there are enough to count. */
export declare function mostWithOneHash({ originals, different }: HasherCounts, { members, groupOf }: Grouping): number[] | undefined;
