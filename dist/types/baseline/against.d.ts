import { type Coverage } from "../dataset/coverage.ts";
import { type Item } from "../dataset/dataset.ts";
import { type Spec } from "../spec/spec.ts";
import type { GitAuth } from "../support/git.ts";
import { type Baseline, type UnbuiltBaseline } from "./baseline.ts";
import { type OpenSnapshot, type SnapshotFile } from "./snapshot/file.ts";
export interface AgainstOptions {
    /** Used to fetch the base commit if the checkout stored no credentials. */
    gitAuth?: GitAuth;
    /** Treats a base commit that has no spec as a first run, as on the pull request that adds the spec. */
    firstRunWithoutSpec?: boolean;
    log?: (line: string) => void;
}
/** Today's side of a comparison. */
export interface CurrentSide {
    spec: Spec;
    items: Item[];
    coverage: Coverage;
    snapshot?: SnapshotFile;
    openSnapshot: OpenSnapshot;
}
export declare function baselineAgainst(against: string, today: CurrentSide, options: AgainstOptions, scratch: string): Promise<Baseline | UnbuiltBaseline>;
