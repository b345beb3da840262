// What a run is compared with: a commit, a folder, a snapshot, stored results or a history.

import type { EarlierRun, StoredRun } from "../checks/compare/earlier-run.ts";
import type { Coverage } from "../dataset/coverage.ts";
import type { Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import type { Environment } from "../support/environment.ts";
import type { Message } from "../support/message.ts";
import { message } from "../support/message.ts";
import type { SnapshotFile } from "./snapshot/file.ts";

/** Plain data, so that a shard can store it. `notices` say what a reader should know about it. */
export type Baseline = NoBaseline | StoredBaseline | SealedBaseline | LiveBaseline;

interface NoBaseline {
  kind: "none";
  notices: Message[];
}

interface Found {
  /** What reports call it. */
  source: Message;
  /** Set for the spec's own snapshot. If that cannot be compared it is also out of date, which is reported instead. */
  isOwnSnapshot?: boolean;
}

export interface StoredBaseline extends Found {
  kind: "stored";
  run: StoredRun;
}

/** That of a private run. It must be unsealed before it can be compared. */
export interface SealedBaseline extends Found {
  kind: "sealed";
  content: { results: Results } | { snapshot: SnapshotFile };
}

/** A commit or folder whose hashers are measured in this run, on today's images. */
export interface LiveBaseline extends Found {
  kind: "live";
  spec: Spec;
  /** Those of its hashers that today's spec still has. */
  hashers: BaseHasher[];
  /** The fixtures of its own spec. `untracked` marks those that did not come from a commit. */
  fixtures: (EarlierRun["gatedFixtures"][number] & { untracked?: boolean })[];
  coverage: Coverage;
  /** What the verdict must say about the comparison. */
  caveats: Message[];
  /** What to do if one of its hashers does not run. */
  advice: string;
}

export interface BaseHasher extends PlannedHasher {
  /** The variables that today's hasher of the same name needs in this comparison. */
  todayEnv?: Environment;
  /** Why the base is refused if it gives exactly the same hashes as today's hasher. */
  ifSameHashes?: string;
}

/** A base with a `setup`, which can replace software outside its tree. It is built after today's hashers are measured. */
export interface UnbuiltBaseline {
  kind: "unbuilt";
  build(): Promise<Baseline>;
}

export const noBaseline = (...notices: Message[]): Baseline => ({ kind: "none", notices });

export const firstRun = (reason: Message | string) => noBaseline(message`No baseline, as on a first run: ${reason}.`);
