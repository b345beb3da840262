import type { GitAuth } from "../history/git.ts";
import type { Rulebook, Trial } from "../judge/judge.ts";
export interface BaselineOptions {
    /** A stored `results.json`, or a history folder, whose last passing run is used. */
    baseline?: string;
    /** A git commit, or a folder that holds a base, whose hashers are run on today's fixtures and tests. */
    against?: string;
    /** For fetching that commit where the checkout kept no credentials. */
    gitAuth?: GitAuth;
    /** Numbers those of the base's fixtures that no commit supplied, even in a run that is not private. */
    hideUntracked?: boolean;
}
export declare const FIRST_RUN = "No baseline, as on a first run";
/** `scratch` makes a folder that lasts as long as the run. */
export declare function findBase(spec: Rulebook, options: BaselineOptions & {
    out?: string;
    private?: boolean;
}, scratch: () => Promise<string>): Promise<Omit<Trial, "spec">>;
