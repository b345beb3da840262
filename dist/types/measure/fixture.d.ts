import { type Hash } from "../results/hash.ts";
import type { PlannedImage } from "../spec/images.ts";
import type { Entry, Shelf } from "./cache.ts";
import type { Row } from "./measure.ts";
import type { Pool } from "./pool.ts";
import type { Studio } from "./studio.ts";
import type { KeyedVariant, Order, Work } from "./work.ts";
/** What a run's images share. */
export interface Bench {
    order: Order;
    work: Work;
    shelves: (Shelf | undefined)[];
    studio?: Studio;
    pool(): Promise<Pool>;
    unreadable: {
        name: string;
        reason: string;
    }[];
    advance(images: number): void;
}
/** Nothing if the run is lost to a file that cannot be read. */
export declare function measureFixture(bench: Bench, fixture: PlannedImage, parts: number): Promise<Row | undefined>;
/** With one task for each part of `missing`, adds their hashes to `known`, and those that change nothing to `idle`. */
export declare function computeHashes(bench: Bench, { file: input, path: name }: PlannedImage, sha256: string, missing: KeyedVariant[][], known: Map<string, Hash>[], idle: Set<string>): Promise<Pick<Entry, "pixels" | "remark"> | undefined>;
