// A streak is a series of consecutive runs in which nothing changed for a hasher. It is found from the entries alone,
// and its last run stands for all of it, so a trend reads one summary for each streak and not for each run.

import { uniq } from "es-toolkit";
import type { HistoryEntry } from "../../results/history.ts";
import { groupConsecutive } from "../../support/collections.ts";

type Run = Pick<HistoryEntry, "content" | "status" | "hashers">;

/** A run's report shows this many of each hasher's latest streaks. */
export const REPORTED_STREAKS = 60;

/** How far a mean can move when another processor runs the same model on the same images. */
const ROUNDING = 1e-6;

export const hasherNamesIn = (history: Run[]) => uniq(history.flatMap(({ hashers }) => Object.keys(hashers)));

export function streaksOf<Each extends Run>(history: Each[], name: string): Each[][] {
  const runs = history.filter(({ hashers }) => Object.hasOwn(hashers, name));
  return groupConsecutive(runs, (earlier, later) => {
    const [a, b] = [earlier.hashers[name]!, later.hashers[name]!];
    const isSameModel = a.fingerprint === b.fingerprint && a.version === b.version && a.threshold === b.threshold;
    // An entry names no cases and no images, but these figures move with them.
    const isSameInput = (["mean", "differentMean", "datasetAveragePrecision", "datasetFalsePairs"] as const).every(
      (figure) => Math.abs((a[figure] ?? 0) - (b[figure] ?? 0)) <= ROUNDING,
    );
    // Nor does it say which hasher failed, so two failures count as one only if they measured the same.
    const isSameVerdict =
      earlier.status === later.status && (later.status === "pass" || earlier.content === later.content);
    return isSameModel && isSameInput && isSameVerdict;
  });
}

/** The last run of each hasher's `most` latest streaks. */
export function streakEnds<Each extends Run>(history: Each[], most = REPORTED_STREAKS): Each[] {
  const streaks = hasherNamesIn(history).flatMap((name) => streaksOf(history, name).slice(-most));
  return uniq(streaks.map((runs) => runs.at(-1)!));
}
