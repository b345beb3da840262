import type { CacheCheck } from "../measure/cache-check.ts";
import type { ControlFault } from "../measure/control-task.ts";
import type { Failure } from "../results/results.ts";
import type { EarlierHasher } from "./baseline.ts";
import type { LiveBase } from "./judge.ts";
export declare function controlFailure(hasher: string, fault: ControlFault): Failure;
/** `who` names the hasher in a sentence. `ranBase` says whether the baseline was measured in this run. */
export declare function describeCacheUse(who: string, { cached, rechecked, stale }: CacheCheck, ranBase: boolean): {
    caveats: string[];
    notices: string[];
};
/** A new version whose base gives every hash that it does has been compared with itself. */
export declare function assertVersionsDiffer({ source, hashers }: LiveBase, before: Record<string, EarlierHasher>, after: Record<string, EarlierHasher>): void;
