import { type Shard } from "../shards/file.ts";
import { type Message } from "../support/message.ts";
import type { RunOptions } from "./run.ts";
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
export declare function runShard(options: ShardOptions): Promise<ShardReport>;
export declare const describeShard: (report: ShardReport) => string;
export declare function shardMessage({ index, total, measured, images, file }: ShardReport): Message;
