import { asCode, asName, asPath, message } from "../../support/message.ts";
import { count, numeral, percent } from "../../support/text.ts";
import type { CheckInput, CheckKind, Finding } from "../define.ts";
import { describeDistinct, formatFigureAndLimit } from "../words.ts";
import { pairChecks, pairFailures } from "./listed-pairs.ts";
/** Different images must not match: the limit on the false-match rate, and the pairs that must differ. */
export const distinct: CheckKind = {
  kind: "distinct",
  advice: message`Raise the hasher's ${asCode("threshold")}, or group views of one item under ${asCode("distinct.same")}.`,
  list: ({ hashers }) =>
    Object.entries(hashers).flatMap(([hasher, result]) => [
      { hasher, outcome: result.distinct?.outcome ?? "ungated", detail: describeDistinct(result) },
      ...pairChecks(result.pairs, "differ").map((check) => ({ ...check, hasher })),
    ]),
  findFailures: (input) =>
    Object.keys(input.figures.hashers).flatMap((hasher) =>
      [...rateFailures(input, hasher), ...pairFailures(input, hasher, "differ")].map((each) => ({ hasher, ...each })),
    ),
};

function rateFailures({ spec, figures, counts }: CheckInput, name: string): Finding[] {
  const { gate } = spec.distinct;
  const { distinct: result, threshold } = figures.hashers[name]!;
  if (gate && !result && counts.members.length > 1) {
    const why = "has no pair of different images to check, because the spec groups all of them as one item.";
    return [{ line: gate.line, message: message`${asName(name)} ${why}` }];
  }
  if (!gate || result?.outcome !== "fail") return [];
  const [rate, limit] = formatFigureAndLimit(result.falseMatches / result.pairs, gate.limit);
  const matches = `${numeral(result.falseMatches)} of ${count(result.pairs, "pair")}`;
  const { a, b, similarity } = result.closest[0]!;
  const closest = message`${asPath(a)} and ${asPath(b)} at ${percent(similarity, 1)}, against a threshold of ${percent(threshold, 1)}`;
  const text = message`${asName(name)} matches ${matches} of different images (${rate}), expected at most ${limit}. Closest: ${closest}.`;
  return [{ line: gate.line, message: text }];
}
