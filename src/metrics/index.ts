import { type Combination, combinationOver } from "./combination.ts";
import { cosine } from "./cosine.ts";
import { custom } from "./custom.ts";
import type { Metric } from "./define.ts";
import { hamming } from "./hamming.ts";
import { type HashSet, withSets } from "./sets.ts";

const all = [hamming, cosine, custom];

export type SingleHash = Parameters<(typeof all)[number]["encode"]>[0] | Combination;

/** What a hasher gives for one image. Its type decides its metric. */
export type Hash = SingleHash | HashSet<SingleHash>;

const singles = [...all, combinationOver(() => extended as Metric<object>[])] as Metric<SingleHash>[];
const extended: Metric<Hash>[] = singles.map(withSets);

export const metrics: ReadonlyMap<string, Metric<Hash>> = new Map(extended.map((metric) => [metric.name, metric]));

/** The hash of a declined image has a metric only once `measure/complete.ts` has given it one. */
export const metricOf = (hash: Hash): Metric<Hash> => extended.find((metric) => metric.accepts(hash))!;
