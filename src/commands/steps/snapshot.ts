// The spec's snapshot: a run checks that it is up to date, or writes it. `keys` are needed only for a sealed one.

import { constants } from "node:buffer";
import { snapshotOf } from "../../baseline/snapshot/convert.ts";
import { snapshotDifference } from "../../baseline/snapshot/current.ts";
import { formatSnapshot, type Snapshot } from "../../baseline/snapshot/format.ts";
import type { Figures } from "../../checks/define.ts";
import { aliasItems } from "../../privacy/aliases.ts";
import { sealSnapshot, unsealSnapshot } from "../../privacy/sealed.ts";
import type { RunPlan } from "../../shards/plan.ts";
import { writeAtomically } from "../../support/atomic-write.ts";
import { HashproofError } from "../../support/errors.ts";
import { jsonLength } from "../../support/large-json.ts";
import { asName, type Message, message } from "../../support/message.ts";
import { resolvePath } from "../../support/paths.ts";

export interface SnapshotStatus {
  figures?: Pick<Figures, "snapshot">;
  /** Why it is out of date. */
  problem?: Message;
  notices?: Message[];
}

export function compareSnapshot(figures: Figures, plan: RunPlan, keys: string[]): SnapshotStatus {
  const problem = problemOf(figures, plan, keys);
  return { figures: { snapshot: { file: plan.snapshot!.name, state: problem ? "out-of-date" : "current" } }, problem };
}

function problemOf(figures: Figures, { snapshot, sealsSnapshot }: RunPlan, keys: string[]): Message | undefined {
  if (!snapshot?.lines) return ["there is no such file"];
  const old = unsealSnapshot(snapshot, keys);
  if (!old) return ["it was sealed with other fixtures or another key"];
  if (sealsSnapshot === "required" && !snapshot.sealed)
    return ["it shows names and hashes, though the spec is private"];
  return snapshotDifference(old, figures);
}

export function updateSnapshot(figures: Figures, { spec, sealsSnapshot }: RunPlan, keys: string[]): SnapshotStatus {
  // Answers that fail a control are not real hashes, and would mislead every later comparison.
  if (Object.values(figures.hashers).some(({ controls }) => controls === "fail"))
    return { notices: [["The snapshot was not written, because a control failed."]] };
  const { file } = spec.snapshot!;
  const snapshot = sealsSnapshot
    ? sealSnapshot(snapshotOf({ ...figures, fixtures: aliasItems(figures.fixtures) }), keys)
    : snapshotOf(figures);
  assertFits(snapshot, file);
  writeAtomically([[resolvePath(spec.folder, file), formatSnapshot(snapshot)]]);
  const content = sealsSnapshot ? "in which names and hashes are sealed" : "which shows each fixture's name and hashes";
  return {
    figures: { snapshot: { file, state: "written" } },
    notices: [message`Wrote the snapshot ${asName(file)}, ${content}. Commit it.`],
  };
}

/** A snapshot is read and written as one string. A tenth is left for its keys, which `jsonLength` does not count. */
function assertFits(snapshot: Snapshot, file: string): void {
  const length = jsonLength(snapshot);
  if (length <= 0.9 * constants.MAX_STRING_LENGTH) return;
  throw new HashproofError(
    message`The snapshot ${asName(file)} would take ${Math.round(length / 1e6)} MB, which is too much for one file. Keep a history instead, or use fewer images or hashers.`,
  );
}
