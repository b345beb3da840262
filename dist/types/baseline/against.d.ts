import type { Trial } from "../judge/judge.ts";
import type { PlannedImage } from "../spec/images.ts";
import type { GitAuth } from "./git.ts";
import { type OpenSnapshot } from "./snapshot/file.ts";
import { type BaselineSource } from "./source.ts";
export interface AgainstOptions {
    /** For fetching the base commit where the checkout kept no credentials. */
    gitAuth?: GitAuth;
    /** Takes a commit from before the spec for a first run, as on the pull request that adds the spec. */
    firstRunWithoutSpec?: boolean;
    log?: (line: string) => void;
}
export declare function baselineAgainst(against: string, today: Trial, images: PlannedImage[], options: AgainstOptions & {
    openSnapshot: OpenSnapshot;
}, scratch: string): Promise<BaselineSource>;
