// The spec's `pairs`. One that must match is a check of the kind `expectation`, and one that must differ of `distinct`.

import { zip } from "es-toolkit";
import type { ListedPair } from "../../results/distinct.ts";
import { asName, asPath, message } from "../../support/message.ts";
import { percent, percentsApart } from "../../support/text.ts";
import type { CheckInput, FoundFailure, ListedCheck } from "../define.ts";
import { entriesFor } from "../figures/hasher.ts";
import { thresholdInWords } from "../threshold-words.ts";

export const pairName = ({ a, b, expect }: ListedPair) => `${a} and ${b} ${expect}`;

export function pairChecks(pairs: ListedPair[], wanted: ListedPair["expect"]): ListedCheck[] {
  const own = pairs.filter(({ expect }) => expect === wanted);
  return own.map((pair) => ({ check: pairName(pair), detail: percent(pair.similarity) }));
}

export function pairFailures(
  { relations, figures }: CheckInput,
  name: string,
  wanted: ListedPair["expect"],
): FoundFailure[] {
  const hasher = figures.hashers[name]!;
  const { pairs, threshold } = hasher;
  return zip(entriesFor(name, relations.pairs), pairs).flatMap(([{ line }, pair]) => {
    if (pair.passed || pair.expect !== wanted) return [];
    const score = pair.similarity;
    const [got, from] = score === threshold ? [percent(score, 1), percent(score, 1)] : percentsApart(score, threshold);
    return {
      check: pairName(pair),
      line,
      message: message`${asName(name)}: ${asPath(pair.a)} and ${asPath(pair.b)} must ${wanted === "match" ? "" : "not "}match, but are ${got} similar, against a threshold of ${thresholdInWords(hasher, from)}.`,
    };
  });
}
