import { type HasherSetup } from "../hashers/setup.ts";
import type { Comparer } from "../modules/comparer.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import type { Case } from "../spec/tests.ts";
import type { Variant } from "../workers/tasks/index.ts";
/** What decides the pixels of an edited copy, besides its file and its transforms. */
export type PixelSettings = Pick<Spec, "decode" | "maxSize" | "seed" | "folder">;
/** What to measure. A hasher of the base gets the cases of today's hasher with the same name. */
export interface MeasureJob {
    settings: PixelSettings;
    hashers: PlannedHasher[];
    cases: Case[];
}
/** A hasher that is really run. Identical hashers of a job share one instance. */
export interface HasherInstance {
    setup: HasherSetup;
    fingerprint: string;
    /** Absent if its hashes must not be cached. */
    cacheKey?: string;
    ownCode: boolean;
    comparer?: Comparer;
}
/** The original or an edited copy of any image. Its `hashers` are indexes of instances. */
export interface PlannedVariant extends Variant {
    /** The case's id, or "" for the original. */
    id: string;
    signature: string;
    /** Identifies it within an image's cache entry. */
    key: string;
    cacheable: boolean;
    /** Whether one of its transforms is the user's own code. */
    ownCode: boolean;
}
/** A job without repeated work. */
export interface WorkPlan {
    instances: HasherInstance[];
    /** For each hasher of the job, the index of its instance. */
    instanceOf: number[];
    /** The original first, then each case once, however many tests name it. */
    variants: PlannedVariant[];
}
export declare const pixelSettingsOf: (spec: PixelSettings) => Pick<PixelSettings, "decode" | "folder" | "maxSize" | "seed">;
export declare function planWork(job: MeasureJob, log?: (line: string) => void): Promise<WorkPlan>;
