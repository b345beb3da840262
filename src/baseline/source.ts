import type { Trial } from "../checks/evaluate.ts";

/** What a run is compared with, and what a reader should know about it. A first run has no `base`. */
export type OpenedBaseline = Pick<Trial, "base" | "notices">;

/** Where a baseline comes from: a commit, a folder, a snapshot, stored results or a history. */
export interface BaselineSource {
  /**
   * Whether opening it runs a `setup`. That can replace software outside its own tree, so today's hashers are measured
   * before it is opened.
   */
  runsSetup: boolean;
  open(): Promise<OpenedBaseline>;
}

/** A source that needs no building. */
export function ready(base: Trial["base"], notices: string[] = []): BaselineSource {
  return { runsSetup: false, open: async () => ({ base, notices }) };
}

export const FIRST_RUN = "No baseline, as on a first run";

export const firstRun = (reason: string) => ready(undefined, [`${FIRST_RUN}: ${reason}.`]);
