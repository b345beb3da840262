import { join, relative } from "node:path";
import { HashproofError } from "../support/errors.ts";
import { asName, message } from "../support/message.ts";
import { quote } from "../support/text.ts";
import { type AgainstOptions, baselineAgainst, type CurrentSide } from "./against.ts";
import { type Baseline, noBaseline, snapshotBaseline, type UnbuiltBaseline } from "./baseline.ts";
import type { SnapshotFile } from "./snapshot/file.ts";
import { storedBaseline } from "./stored.ts";

export interface BaselineOptions extends AgainstOptions {
  /** A stored `results.json`, or a history folder, whose last passing run is used. */
  baseline?: string;
  /** A git commit, or a folder that holds a base. Its snapshot is used, or else its hashers are run. */
  against?: string;
}

/** Refuses options that name no usable baseline, before any work is done. */
export function checkBaselineOptions({ baseline, against, out }: BaselineOptions & { out?: string }): void {
  if (baseline !== undefined && against !== undefined)
    throw new HashproofError("Give either a baseline or a base to run against, not both.");
  if (baseline !== undefined && out !== undefined && relative(baseline, join(out, "results.json")) === "") {
    throw new HashproofError(
      `This run would overwrite its own baseline, ${quote(baseline)}. Copy that file elsewhere, or give another output folder.`,
    );
  }
}

/** The baseline that the options name, or else the spec's snapshot. `scratch` makes a folder that lasts as long as the run. */
export async function findBaseline(
  today: CurrentSide,
  options: BaselineOptions,
  scratch: () => Promise<string>,
): Promise<Baseline | UnbuiltBaseline> {
  const { baseline, against } = options;
  if (against !== undefined) return baselineAgainst(against, today, options, await scratch());
  return orOwnSnapshot(baseline === undefined ? noBaseline() : await storedBaseline(baseline), today.snapshot);
}

/** Falls back to the spec's snapshot if no baseline is given, or if the given history has no passing run yet. */
export function orOwnSnapshot(baseline: Baseline, snapshot?: SnapshotFile): Baseline {
  if (baseline.kind !== "none" || !snapshot?.lines) return baseline;
  return { ...snapshotBaseline(snapshot, message`the snapshot ${asName(snapshot.name)}`), isOwnSnapshot: true };
}
