// An anchor holds the scores from which small losses add up. It is stored only where it differs from a run's own scores.

import { isEqual, sortBy, uniqBy } from "es-toolkit";
import { isMatch } from "../../metrics/match.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { Anchor, AnchorCase } from "../../results/anchor.ts";
import type { EarlierHasher, StoredRun } from "./earlier-run.ts";

/** Scores for every case of a hasher, sorted by id. */
export type Scores = AnchorCase[];

export function ownScores(hasher: EarlierHasher): Scores {
  const cases = uniqBy(hasher.cases, ({ id }) => id);
  return sortBy(cases, ["id"]).map(({ id, similarities }) => ({
    id,
    similarities,
    matched: similarities.map((similarity) => Number(isMatch(hasher, similarity))),
  }));
}

/** A run's whole anchor for one of its hashers. */
export function anchorScores({ hashers, anchors = {} }: Pick<StoredRun, "hashers" | "anchors">, name: string): Scores {
  const stored = new Map(Object.hasOwn(anchors, name) ? anchors[name]!.map((each) => [each.id, each]) : []);
  return ownScores(hashers[name]!).map((own) => stored.get(own.id) ?? own);
}

/** The `anchors` field of a run, which is absent if every hasher's own scores are its anchor. */
export function anchorsField(hashers: [name: string, anchor: Scores, own: Scores][]): Pick<StoredRun, "anchors"> {
  const differing = hashers
    .map(([name, anchor, own]): [string, Anchor] => [name, anchor.filter((each, at) => !isEqual(each, own[at]))])
    .filter(([, cases]) => cases.length > 0);
  return differing.length > 0 ? { anchors: Object.fromEntries(differing) } : {};
}

/** How an earlier run's scores for one hasher map onto today's fixtures and cases. */
export interface Alignment {
  /** The ids of the cases that give the same pixels in both runs. */
  cases: Set<string>;
  /** The index today of each picture that both runs have. A picture that is there twice counts once. */
  pictures: number[];
  /** Whether similarities mean the same in both runs. */
  sameScale: boolean;
  /** Whatever the earlier run has no comparable score for starts from today's. */
  align(earlier: Scores): Scores;
}

export function alignmentOf(
  earlier: StoredRun,
  today: Pick<StoredRun, "fixtures" | "hashers">,
  name: string,
): Alignment {
  const [before, after] = [earlier.hashers[name]!, today.hashers[name]!];
  const signatures = new Map(before.cases.map(({ id, signature }) => [id, signature]));
  const cases = new Set(
    after.cases.filter(({ id, signature }) => signatures.get(id) === signature).map(({ id }) => id),
  );
  const indexByContent = new Map(earlier.fixtures.map(({ sha256 }, index) => [sha256, index]));
  const earlierIndexes = today.fixtures.map(({ sha256 }) => indexByContent.get(sha256));
  const shared = [...today.fixtures.keys()].filter((index) => earlierIndexes[index] !== undefined);
  const sameScale = before.metric === after.metric && metricFor(after).commonScale;

  const carryOver = (old: number[], own: number[]) =>
    earlierIndexes.map((from, at) => (from === undefined ? own[at]! : old[from]!));
  const align = (scores: Scores) => {
    const byId = new Map(scores.map((each) => [each.id, each]));
    return ownScores(after).map((own) => {
      if (!cases.has(own.id)) return own;
      const old = byId.get(own.id)!;
      const similarities = sameScale ? carryOver(old.similarities, own.similarities) : own.similarities;
      return { id: own.id, similarities, matched: carryOver(old.matched, own.matched) };
    });
  };
  return { cases, pictures: uniqBy(shared, (index) => today.fixtures[index]!.identicalTo ?? index), sameScale, align };
}
