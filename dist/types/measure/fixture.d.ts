import type { PlannedImage } from "../spec/images.ts";
import type { Shelf } from "./cache.ts";
import type { Row } from "./measure.ts";
import type { Pool } from "./pool.ts";
import type { Studio } from "./studio.ts";
import type { Order, Work } from "./work.ts";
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
