import type { Baseline } from "../baseline/baseline.ts";
interface Named {
    path: string;
    category?: string;
    role?: string;
}
export declare function aliasItems<Each extends Named>(items: Each[]): Each[];
/** A baseline's fixtures pair with today's by content, so they need no names. A sealed baseline has aliases already. */
export declare function aliasBaseline(baseline: Baseline, isSecret?: (_: {
    untracked?: boolean;
}) => boolean): Baseline;
export {};
