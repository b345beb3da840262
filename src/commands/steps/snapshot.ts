// Today's snapshot: a run checks that it is up to date, or writes it.
import { snapshotOf } from "../../baseline/snapshot/convert.ts";
import { snapshotDifference } from "../../baseline/snapshot/current.ts";
import { formatSnapshot } from "../../baseline/snapshot/format.ts";
import type { Trial } from "../../checks/evaluate.ts";
import { anonymousImages } from "../../privacy/aliases.ts";
import { openSnapshot, sealSnapshot } from "../../privacy/sealed.ts";
import type { Results } from "../../results/results.ts";
import { writeAtomically } from "../../support/atomic-write.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { resolvePath } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";

/** `results` are not yet sealed. `keys` are needed only where the run or the snapshot is private. */
export function checkSnapshot(results: Results, { spec, snapshot, sealsSnapshot }: Trial, keys: string[]): Results {
  const { file, line } = spec.snapshot!;
  const old = snapshot?.text ? openSnapshot(snapshot, keys) : undefined;
  const unusable = snapshot?.text ? "it was sealed with other fixtures or another key" : "there is no such file";
  const exposed =
    sealsSnapshot === "required" && !snapshot?.sealed && "it shows names and hashes, though the spec is private";
  const reason = old ? exposed || snapshotDifference(old, results) : unusable;
  if (!reason) return { ...results, snapshot: { file, state: "current" } };

  const specWord = spec.file === DEFAULT_SPEC ? "" : ` ${spec.file.replace(/[`"]/g, "")}`;
  const command = `hashproof run${specWord} --update${spec.private ? " --private" : ""}`;
  const message = `The snapshot ${quote(file)} is out of date: ${reason}. Run \`${command}\`.`;
  return {
    ...results,
    status: "fail",
    failures: [...results.failures, { kind: "snapshot", line, message }],
    snapshot: { file, state: "out-of-date" },
  };
}

export function updateSnapshot(results: Results, trial: Trial, keys: string[]): Results {
  // Answers that fail a control are no hashes, and would mislead every later comparison.
  if (results.failures.some(({ kind }) => kind === "control")) {
    const notice = "The snapshot was not written, because a control failed.";
    return { ...results, notices: [...results.notices, notice] };
  }
  const { spec, sealsSnapshot } = trial;
  const { file } = spec.snapshot!;
  const snapshot = sealsSnapshot
    ? sealSnapshot(snapshotOf({ ...results, fixtures: anonymousImages(results.fixtures) }), keys)
    : snapshotOf(results);
  writeAtomically([[resolvePath(spec.folder, file), formatSnapshot(snapshot)]]);
  const content = sealsSnapshot ? "in which names and hashes are sealed" : "which shows each fixture's name and hashes";
  const notice = `Wrote the snapshot ${quote(file)}, ${content}. Commit it.`;
  return { ...results, notices: [...results.notices, notice], snapshot: { file, state: "written" } };
}
