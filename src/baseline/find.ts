import { join, relative } from "node:path";
import type { Trial } from "../checks/evaluate.ts";
import type { PlannedImage } from "../dataset/dataset.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { type AgainstOptions, baselineAgainst } from "./against.ts";
import { type OpenSnapshot, snapshotBaseline } from "./snapshot/file.ts";
import { type BaselineSource, ready } from "./source.ts";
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

/** The one that the options name, or else the spec's snapshot. `scratch` makes a folder that lasts as long as the run. */
export async function findBaseline(
  today: Trial,
  images: PlannedImage[],
  options: BaselineOptions & { openSnapshot: OpenSnapshot },
  scratch: () => Promise<string>,
): Promise<BaselineSource> {
  const { baseline, against } = options;
  if (against !== undefined) return baselineAgainst(against, today, images, options, await scratch());
  const stored = baseline === undefined ? ready(undefined) : await storedBaseline(baseline);
  if (!today.snapshot?.text || (await stored.open()).base) return stored;
  const base = snapshotBaseline(today.snapshot, `the snapshot ${quote(today.spec.snapshot!.file)}`);
  return ready({ ...base, isTodaysSnapshot: true });
}
