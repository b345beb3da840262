// The order of a history's entries. It decides which run is the baseline, so an old run must not jump to the end.

import type { HistoryEntry } from "../../results/history.ts";

export interface RunIdentity {
  commit?: string;
  /** Stays the same when a job is run again, as GITHUB_RUN_ID does. */
  run?: string;
  /** When the run was triggered, which orders runs that finish out of order. The default is now. */
  date?: Date;
  /** Set if `date` may be much later than the trigger, but a later run has a greater number for its `run`. */
  orderByRun?: boolean;
  /** Set if the job is known to be running again. */
  isRepeat?: boolean;
}

export type Place = Pick<HistoryEntry, "date" | "rank">;

function comparePlaces(a: Place, b: Place): number {
  return a.date === b.date ? (a.rank ?? 0) - (b.rank ?? 0) : a.date < b.date ? -1 : 1;
}

export const oldestFirst = (a: HistoryEntry, b: HistoryEntry) => comparePlaces(a, b) || (a.id < b.id ? -1 : 1);

/** `ofSameRun` are the entries with this run's id, and `replaced` is the failure that the new entry overwrites. */
export function placeOf(
  history: HistoryEntry[],
  identity: RunIdentity,
  ofSameRun: HistoryEntry[],
  replaced?: HistoryEntry,
): Place {
  const own = ofSameRun.at(-1);
  if (own) return own === replaced ? { date: own.date, rank: own.rank } : nextTo(history, own, 1);

  // An old run that now passes keeps its date, or it would become the baseline of later commits.
  const ownTime = replaced ? Date.parse(replaced.date) : (identity.date ?? new Date()).getTime();
  const sibling = history.findLast((entry) => entry.commit === identity.commit && entry !== replaced);
  const byDate = { date: new Date(Math.max(ownTime, sibling ? Date.parse(sibling.date) + 1 : 0)).toISOString() };
  const later = identity.orderByRun ? firstLaterRun(history, identity) : undefined;
  return later && comparePlaces(byDate, later) >= 0 ? nextTo(history, later, -1) : byDate;
}

function firstLaterRun(history: HistoryEntry[], { run, isRepeat }: RunIdentity): HistoryEntry | undefined {
  const isBefore = (a = "", b = "") => /^\d+$/.test(a) && /^\d+$/.test(b) && BigInt(a) < BigInt(b);
  // An entry without a run id may be later than a repeated job, unless a run that is known to be earlier follows it.
  const unknown = history.slice(history.findLastIndex((entry) => isBefore(entry.run, run)) + 1);
  const mayBeLater = isRepeat && unknown.findLast((entry) => entry.run === undefined && entry.status === "pass");
  return history.find((entry) => entry === mayBeLater || isBefore(run, entry.run));
}

/** The place directly before (-1) or after (1) an entry. Two dates may leave no room between them, so it shares the date. */
function nextTo(history: HistoryEntry[], entry: HistoryEntry, side: -1 | 1): Place {
  const { date, rank = 0 } = entry;
  const neighbour = history[history.indexOf(entry) + side];
  const gap = neighbour?.date === date ? (neighbour.rank ?? 0) - rank : 0;
  // With a neighbour in the very same place, only the earlier side is sure not to overtake a later run.
  const isTied = neighbour?.date === date && gap === 0;
  return { date, rank: rank + (isTied ? -1 : gap / 2 || side) };
}
