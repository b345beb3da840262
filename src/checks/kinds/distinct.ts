import type { DistinctResult } from "../../results/distinct.ts";
import { EXAMPLES } from "../../results/results.ts";
import { DEFAULT_CONCLUSIVE_RATE } from "../../spec/distinct.ts";
import { asCode, asName, asPath, joinMessages, type Message, message } from "../../support/message.ts";
import { count, numeral, percent, percentsApart } from "../../support/text.ts";
import type { CheckInput, CheckKind, FoundFailure } from "../define.ts";
import { brokenRateLimit } from "../figures/rate-limit.ts";
import { type Threshold, thresholdInWords } from "../threshold-words.ts";
import { describeDistinct, formatFigureAndLimit } from "../words.ts";
import { budgetChecks, budgetFailures } from "./budget.ts";
import { pairChecks, pairFailures } from "./listed-pairs.ts";

/** Different images must not match: the limits on false matches, and the pairs that must differ. */
export const distinct: CheckKind = {
  kind: "distinct",
  advice: message`If these images are views of one item, group them under ${asCode("distinct.same")}.`,
  list: ({ hashers, gate, fixtures }) =>
    Object.entries(hashers).flatMap(([hasher, result]) => [
      ...(result.distinct || fixtures.length > 0
        ? [{ hasher, outcome: result.distinct?.outcome ?? "ungated", detail: describeDistinct(result) }]
        : []),
      ...[...budgetChecks(result, gate), ...pairChecks(result.pairs, "differ")].map((check) => ({ ...check, hasher })),
    ]),
  findFailures: (input) =>
    Object.keys(input.figures.hashers).flatMap((hasher) =>
      [...rateFailures(input, hasher), ...budgetFailures(input, hasher), ...pairFailures(input, hasher, "differ")].map(
        (each) => ({ hasher, ...each }),
      ),
    ),
};

function rateFailures({ spec, figures, counts }: CheckInput, name: string): FoundFailure[] {
  const { gate } = spec.distinct;
  const hasher = figures.hashers[name]!;
  const result = hasher.distinct;
  if (gate && !result && counts.members.length > 1) {
    const why = "has no pair of different images to check, because the spec groups all of them as one item.";
    return [{ line: gate.line, message: message`${asName(name)} ${why}` }];
  }
  if (!gate || result?.outcome !== "fail") return [];
  const { falseMatches, pairs, rateLowerBound, sharedHash } = result;
  const matches = `matches ${numeral(falseMatches)} of ${count(pairs, "pair")} of different images`;
  const [rate, limit] = formatFigureAndLimit(falseMatches / pairs, gate.limit);
  const [lowest, conclusive] = percentsApart(rateLowerBound, DEFAULT_CONCLUSIVE_RATE);
  const broken = brokenRateLimit(gate, falseMatches / pairs, rateLowerBound);
  const fault =
    broken === "conclusive"
      ? message`${matches}. Allowing for chance, that is at least ${lowest}; without a ${asCode("max-false-match-rate")}, at most ${conclusive} is expected`
      : message`${matches} (${rate}), expected at most ${limit}`;
  if (!sharedHash)
    return [{ line: gate.line, message: message`${asName(name)} ${fault}. ${closestPair(hasher, result)}` }];

  const shown = sharedHash.examples.slice(0, EXAMPLES);
  const shared = message`gives one hash to ${numeral(sharedHash.images)} different pictures, such as ${joinMessages(shown.map(asPath), ", ")}`;
  const text = message`${asName(name)} ${shared}. No threshold can tell them apart: check what the hasher does with them.`;
  return [
    {
      line: gate.line,
      message: broken ? message`${text} It ${fault}.` : text,
      examples: shown.map((path) => ({ path })),
    },
  ];
}

function closestPair(hasher: Threshold, { closest }: DistinctResult): Message {
  const { a, b, similarity } = closest[0]!;
  const closeness = message`Closest: ${asPath(a)} and ${asPath(b)} at ${percent(similarity, 1)}, against a threshold of ${thresholdInWords(hasher)}.`;
  return similarity === 1 ? message`${closeness} No threshold can tell those two apart.` : closeness;
}
