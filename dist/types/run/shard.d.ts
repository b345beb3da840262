import { type Shard } from "./shard-file.ts";
import { type RunOptions } from "./stages.ts";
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
export declare function parseShard(text: string): Shard;
/** Measures every Nth image and writes what it found into `out`. Nothing is judged until `merge`. */
export declare function runShard(options: ShardOptions): Promise<ShardReport>;
export declare function describeShard({ index, total, measured, images, file }: ShardReport): string;
