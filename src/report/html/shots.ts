// Which pictures a report gets, when it cannot have them all.

import { sum } from "es-toolkit";
import { evenSample } from "../../support/collections.ts";
import { type Exhibit, type Shot, shotKey, type View } from "./view.ts";

/** Thumbnails taken while measuring, at the cost of shrinking alone. */
const IN_PASSING = 100;
/** About what fits in the file. */
const MAX_SHOTS = 700;
/** Runners-up are added only while no more than this share of the budget is spent. */
const SHARE_FOR_MORE = 0.3;

/** The grid's fixtures whose every edit is pictured, whatever the budget. */
export function featuredAmong<ImageFile>(grid: ImageFile[], cases: number): ImageFile[] {
  return evenSample(grid, Math.max(1, Math.floor(IN_PASSING / (cases + 1))));
}

/** The first of each list, then the second of each, and so on. */
function inTurn(lists: Exhibit[][], from: number, to = Number.POSITIVE_INFINITY): Shot[][] {
  return lists
    .flatMap((list) => list.slice(from, to).map(({ shots }, rank) => ({ shots, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ shots }) => shots);
}

/**
 * The most needed first. The featured fixtures and one exhibit for each kind of failure are always chosen; other groups
 * are chosen whole while the budget lasts. `costOf` gives nothing for a shot that cannot be had.
 */
export function chooseShots(view: View, costOf: (shot: Shot) => number | undefined, budget: number): Shot[] {
  const { hashers, cases, gridFixtures } = view;
  const leading = view.failures.map(({ failures }) => failures[0]!.evidence);
  const evidence = view.failures.flatMap(({ failures }) => failures.map((failure) => failure.evidence));
  const worst = hashers.flatMap(({ cells }) => cells.map((cell) => cell.worst));
  const pairs = hashers.flatMap(({ distinct, listed }) => [distinct?.closest ?? [], listed]);
  const misidentified = hashers.map(({ distinct }) => distinct?.misidentified ?? []);
  const whole = (path: string): Shot[] => [{ path }, ...cases.map(({ id }) => ({ path, case: id }))];
  const featured = featuredAmong(gridFixtures, cases.length);

  const chosen = new Map<string, Shot>();
  let spent = 0;
  const choose = (groups: Shot[][], limit = Number.POSITIVE_INFINITY) => {
    for (const group of groups) {
      const fresh = group.filter((shot) => !chosen.has(shotKey(shot)) && costOf(shot) !== undefined);
      const cost = sum(fresh.map((shot) => (featured.includes(shot.path) ? 0 : costOf(shot)!)));
      if ((cost > 0 && spent + cost > limit) || chosen.size + fresh.length > MAX_SHOTS) continue;
      spent += cost;
      for (const shot of fresh) chosen.set(shotKey(shot), shot);
    }
  };
  choose(inTurn(leading, 0, 1));
  choose(inTurn(evidence, 0, 1), budget);
  choose(featured.flatMap(whole).map((shot) => [shot]));
  choose([...inTurn(evidence, 1), ...inTurn(pairs, 0, 2), ...inTurn(worst, 0, 1)], budget);
  const spare = budget * SHARE_FOR_MORE;
  choose([...inTurn(pairs, 2, 4), ...inTurn(worst, 1, 3)], spare);
  choose([...inTurn(pairs, 4, 10), ...inTurn(misidentified, 0, 3), ...inTurn(worst, 3, 6)], spare);
  choose([...gridFixtures.map(whole), ...inTurn([...pairs, ...misidentified, ...worst], 0)], spare);
  return [...chosen.values()];
}
