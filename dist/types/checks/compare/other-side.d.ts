import type { Comparison } from "../../results/comparison.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import { type Paired } from "./pairing.ts";
export declare const settingsOf: ({ type, options }: PlannedHasher) => Record<string, unknown>;
/** `today` is the hasher as the spec gives it. Without it, no option is named. */
export declare function otherSettingsOf({ before, after }: Paired["hashers"], today: PlannedHasher | undefined): {
    baseVersion?: string | undefined;
    baseThreshold: number;
    sameFingerprint?: boolean | undefined;
    changedOptions?: {
        key: string;
        before?: string | undefined;
        after?: string | undefined;
    }[] | undefined;
};
export declare function otherSideOf(paired: Paired, today: PlannedHasher | undefined): Partial<Comparison>;
