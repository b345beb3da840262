import { keysOf, secretOf } from "../privacy/encryption.ts";
import { markUnfinished } from "../results/unfinished.ts";
import { parseShard, type Shard, writeShard } from "../shards/file.ts";
import { identityOf } from "../shards/join.ts";
import { asName, type Message, message, textOf } from "../support/message.ts";
import { isFolder } from "../support/paths.ts";
import { withScratch } from "../support/scratch.ts";
import { count } from "../support/text.ts";
import { withPool } from "../workers/pool.ts";
import type { RunOptions } from "./run.ts";
import { measureRun, poolOptionsFor } from "./steps/measure.ts";
import { planRun } from "./steps/plan.ts";
export interface ShardOptions extends Omit<RunOptions, "accept" | "scores" | "update"> {
  /** Such as "2/3". */
  shard: string;
  out: string;
}

export interface ShardReport extends Shard {
  file: string;
  /** How many images this shard took, and how many the run has. */
  measured: number;
  images: number;
}

/** Plans a run, measures every Nth image, and writes the measurement into `out`. `merge` checks and reports. */
export async function runShard(options: ShardOptions): Promise<ShardReport> {
  // The run is finished only by its merge.
  markUnfinished(options.out);
  const { index, total } = parseShard(options.shard);
  return withScratch(async (scratch) => {
    const planned = await planRun(options, scratch);
    const { plan } = planned;
    const digests = await planned.digests();
    const key = plan.spec.private ? keysOf(secretOf(options), digests)[0] : undefined;
    const items = planned.items.filter(({ id }) => id % total === index - 1);
    const { measurement, baseline } = await withPool(poolOptionsFor(plan.spec, options), (pool) =>
      measureRun({ ...planned, items, timed: index === 1 ? planned.timed : [] }, pool, options),
    );
    const hasExplicitBaseline =
      options.against !== undefined || (options.baseline !== undefined && !isFolder(options.baseline));
    const content = { index, total, plan, baseline, hasExplicitBaseline, digests, measurement };
    const file = writeShard(options.out, { ...content, identity: identityOf(content, planned.items) }, key);
    return { index, total, file, measured: items.length, images: planned.items.length };
  });
}

export const describeShard = (report: ShardReport): string => textOf(shardMessage(report));

export function shardMessage({ index, total, measured, images, file }: ShardReport): Message {
  return message`Shard ${index}/${total} measured ${measured} of ${count(images, "image")} into ${asName(file)}. Nothing is judged until the merge.`;
}
