import { cosine } from "./cosine.ts";
import type { Metric } from "./define.ts";
import { hamming } from "./hamming.ts";

const all = [hamming, cosine];

/** What a hasher gives for one image. Its type decides its metric. */
export type Hash = Parameters<(typeof all)[number]["encode"]>[0];

export const metrics: ReadonlyMap<string, Metric<Hash>> = new Map(all.map((metric) => [metric.name, metric]));

export const metricOf = (hash: Hash): Metric<Hash> => all.find((metric) => metric.accepts(hash))!;
