// What each member of an `any` or `all` hasher adds to it.

import { meanBy, range, sum } from "es-toolkit";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import { type Combination, combineScores } from "../../metrics/combination.ts";
import { isMatch } from "../../metrics/match.ts";
import { countPairs } from "../../metrics/pairs.ts";
import type { CaseResult, HasherResult } from "../../results/results.ts";

/** For each member, the combination's figures without it. `matching` are the cases that are meant to match. */
export function memberFigures(hasher: HasherCounts, matching: CaseResult[], counts: Counts): HasherResult["members"] {
  const members = hasher.members!.map(
    (name) => counts.hashers.find((each) => each.name === name && each.side === hasher.side)!,
  );
  const { mode } = (hasher.originals[0] as Combination).rule;
  return members.map(({ name }, left) => {
    const others = members.toSpliced(left, 1);
    const rule = { mode, thresholds: others.map((each) => each.rule.threshold) };
    const threshold = rule.thresholds[0]!;
    const rateOf = ({ id, similarities }: CaseResult) =>
      meanBy(range(similarities.length), (fixture) => {
        const scores = others.map(({ cases }) => cases.get(id)!.similarities[fixture]!);
        return Number(isMatch({ threshold }, combineScores(rule, scores)));
      });
    const countFalseMatches = () => {
      const hashes = counts.members.map((id) => ({ rule, parts: others.map(({ originals }) => originals[id]!) }));
      return (
        sum(countPairs({ hashes, threshold, groups: counts.members.map((id) => counts.groupOf[id]!) }).matchesByImage) /
        2
      );
    };
    // One member that is left has had its pairs counted already.
    const ofOnlyMember = () => sum(others[0]!.different!.groups.map(({ matches }) => matches)) / 2;
    return {
      name,
      ...(matching.length > 0 && { matchRateWithout: meanBy(matching, rateOf) }),
      ...(hasher.different && { falseMatchesWithout: others.length === 1 ? ofOnlyMember() : countFalseMatches() }),
    };
  });
}
