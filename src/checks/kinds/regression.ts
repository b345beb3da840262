import type { Change, Comparison } from "../../results/comparison.ts";
import { EXAMPLES, type Failure } from "../../results/results.ts";
import { count, percentsApart, quote, someNames } from "../../support/text.ts";
import type { Paired, PairedCase } from "../compare/pairing.ts";

const FIGURE_NAMES: Record<Change["figure"], string> = {
  mean: "mean similarity",
  matchRate: "match rate",
  recall: "recall at an equal false-match rate",
  separation: "separation",
  auc: "AUC",
  equalErrorRate: "equal-error rate",
  averagePrecision: "micro-average precision",
  recallAtTarget: "recall at the target false-match rate",
  recallAtPrecision: "recall at the target precision",
};

export function describeContest({ hasher, against }: Pick<Comparison, "hasher" | "against">): string {
  return against === undefined ? quote(hasher) : `${quote(hasher)} against ${quote(against)}`;
}

export function separationFailures(comparison: Comparison, { hashers }: Paired): Failure[] {
  const { hasher, separation, falseMatches } = comparison;
  const [before, after] = [hashers.before.distinct, hashers.after.distinct];
  const faults = [
    ...(separation?.verdict === "worse"
      ? [`different images moved closer, relative to edited copies; the ${describe(separation)}`]
      : []),
    ...(falseMatches?.verdict === "worse"
      ? [
          `false matches rose from ${before!.falseMatches.toLocaleString("en-US")} to ${after!.falseMatches.toLocaleString("en-US")} of ${count(after!.pairs, "pair")} of different images`,
        ]
      : []),
  ];
  if (faults.length === 0) return [];
  return [{ kind: "separation", hasher, message: `${describeContest(comparison)}: ${faults.join("; ")}.` }];
}

export function regressionFailures(comparison: Comparison, paired: Paired): Failure[] {
  const { hasher, overall, cases } = comparison;
  const byId = new Map(paired.cases.map((each) => [each.id, each]));
  return [{ id: undefined, changes: overall }, ...cases].flatMap(({ id, changes }): Failure[] => {
    const worse = changes.filter(({ verdict }) => verdict === "worse").map(describe);
    if (worse.length === 0) return [];
    const over = id === undefined ? paired.cases.filter(({ mustDiffer }) => !mustDiffer) : [byId.get(id)!];
    const examples = greatestLosses(over, paired);
    const most = examples.length > 0 ? ` Most of all for ${someNames(examples.map(({ path }) => path))}.` : "";
    const where = id === undefined ? "over all cases" : `after ${quote(id)}`;
    const message = `${describeContest(comparison)} ${where}: the ${worse.join("; the ")}.${most}`;
    return [{ kind: "regression", hasher, ...(id === undefined ? {} : { case: id }), message, examples }];
  });
}

function describe({ figure, before, after }: Change): string {
  const [from, to] = percentsApart(before, after);
  return `${FIGURE_NAMES[figure]} ${after < before ? "fell" : "rose"} from ${from} to ${to}`;
}

/** The copies that went furthest the wrong way, one for a fixture. Those that crossed the threshold come first. */
function greatestLosses(cases: PairedCase[], { paths, hashers }: Paired): NonNullable<Failure["examples"]> {
  const losses = paths.flatMap((path, fixture) => {
    const copies = cases.map(({ id, mustDiffer, ...sides }) => {
      const [before, similarity] = [sides.before[fixture]!, sides.after[fixture]!];
      const crossed =
        before >= hashers.before.threshold !== mustDiffer && similarity >= hashers.after.threshold === mustDiffer;
      // No difference of two similarities is greater than 2.
      const loss = (before - similarity) * (mustDiffer ? -1 : 1) + (crossed ? 4 : 0);
      return { path, case: id, before, similarity, loss };
    });
    return copies.sort((a, b) => b.loss - a.loss).slice(0, 1);
  });
  return losses
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, EXAMPLES)
    .map(({ loss, ...example }) => example);
}
