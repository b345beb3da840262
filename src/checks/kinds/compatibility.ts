import { pick } from "es-toolkit";
import { lengthInWords } from "../../metrics/stored.ts";
import type { Comparison, Compatibility } from "../../results/comparison.ts";

import { asName, joinSentences, listOf, type Message, message, textOf } from "../../support/message.ts";
import { count } from "../../support/text.ts";

import { mapBoth, type Paired } from "../compare/pairing.ts";
import type { CheckKind, FoundFailure } from "../define.ts";
import {
  changedInWords,
  changeInWords,
  comparedHashers,
  describeChangedHash,
  describeComparison,
  formatFigureAndLimit,
  hashersOf,
} from "../words.ts";

/** The hashes that users have stored must go on working: for the same image, and for its edited copies. */
export const compatibility: CheckKind = {
  kind: "compatibility",
  advice: ["If the change is meant, re-index your stored images."],
  list: (figures) =>
    figures.comparisons.map((comparison) => {
      const { required, lookups = [] } = comparison.compatibility;
      const outcome = required === false ? "ungated" : lookups.length > 0 ? "inconclusive" : "pass";
      return { hasher: comparison.hasher, outcome, detail: textOf(describeComparison(comparison, figures)) };
    }),
  findFailures: ({ compared }) =>
    compared.flatMap(({ comparison, paired }) => {
      const { passed, changed, lookups = [] } = comparison.compatibility;
      if (passed) return [];
      const worse = lookups.filter(({ verdict }) => verdict === "worse");
      const fault =
        worse.length > 0
          ? lookupFault(worse)
          : changed > 0
            ? originalsFault(comparison, paired)
            : copiesFault(comparison);
      return {
        ...hashersOf(comparison),
        ...fault,
        message: message`${comparedHashers(comparison)}: ${fault.message}`,
      };
    }),
};

function originalsFault(comparison: Comparison, paired: Paired): FoundFailure {
  const { compatibility, fixtures } = comparison;
  const { required, sameLength, changed, drifted } = compatibility;
  const { before, after } = mapBoth(paired.hashers, lengthInWords);
  const kept = 1 - drifted / fixtures;
  const fault = !sameLength
    ? `from ${before} to ${after}, so no stored hash can be compared`
    : typeof required === "number"
      ? `and ${drifted} no longer match their old hash. At least ${formatFigureAndLimit(kept, required)[1]} must`
      : `and none may. ${drifted === 0 ? "All still" : `${drifted} no longer`} match their old hash`;
  return withExamples(message`${changedInWords(changed, fixtures)}, ${fault}.`, comparison);
}

function copiesFault(comparison: Comparison): FoundFailure {
  const copies = count(comparison.compatibility.changedCopies ?? 0, "edited copy", "edited copies");
  return withExamples(message`no fixture's own hash changed, but those of ${copies} did, and none may.`, comparison);
}

function withExamples(fault: Message, comparison: Comparison): FoundFailure {
  return {
    message: joinSentences(fault, describeChangedHash(comparison)),
    examples: comparison.compatibility.examples?.map((example) => pick(example, ["path", "case"])),
  };
}

function lookupFault(worse: NonNullable<Compatibility["lookups"]>): FoundFailure {
  const [worst] = worse.toSorted((a, b) => a.after - a.before - (b.after - b.before));
  const others = worse.flatMap((each) => (each !== worst && each.case !== undefined ? asName(each.case) : []));
  const where = worst!.case === undefined ? "Over all cases" : message`After ${asName(worst!.case)}`;
  const also = others.length > 0 ? message` It also fell after ${listOf(others)}.` : "";
  return { message: message`stored hashes would find fewer copies. ${where}, the ${changeInWords(worst!)}.${also}` };
}
