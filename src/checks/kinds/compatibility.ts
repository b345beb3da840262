import { uniq } from "es-toolkit";
import { lengthInWords } from "../../metrics/stored.ts";
import type { Comparison, Compatibility } from "../../results/comparison.ts";
import { EXAMPLES } from "../../results/results.ts";
import { asName, asPath, listOf, message, textOf } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { changedCopies, changedHashes } from "../compare/compatibility.ts";
import { mapBoth, type Paired } from "../compare/pairing.ts";
import type { CheckKind, Finding } from "../define.ts";
import {
  changedInWords,
  changeInWords,
  comparedHashers,
  describeComparison,
  formatFigureAndLimit,
  howToAccept,
} from "../words.ts";

/** The hashes that users have stored must go on working: for the same image, and for its edited copies. */
export const compatibility: CheckKind = {
  kind: "compatibility",
  advice: message`Stored hashes need a re-index. To accept that, ${howToAccept("compatibility")}.`,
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
        worse.length > 0 ? lookupFault(worse) : changed > 0 ? originalsFault(comparison, paired) : copiesFault(paired);
      return {
        hasher: comparison.hasher,
        ...fault,
        message: message`${comparedHashers(comparison)}: ${fault.message}`,
      };
    }),
};

function originalsFault({ compatibility: { required, sameLength } }: Comparison, paired: Paired): Finding {
  const { changed, drifted, kept } = changedHashes(paired);
  const paths = !sameLength || required === "exact" ? changed : drifted;
  const names = listOf(paths.map(asPath));
  const { before, after } = mapBoth(paired.hashers, lengthInWords);
  const fault = !sameLength
    ? `from ${before} to ${after}, so no stored hash can be compared.`
    : typeof required === "number"
      ? message`and ${drifted.length} no longer match their old hash: ${names}. At least ${formatFigureAndLimit(kept, required)[1]} must.`
      : message`and none may: ${names}.`;
  return {
    message: message`stored hashes would stop working. ${changedInWords(changed.length, paired.paths.length)}, ${fault}`,
    examples: paths.slice(0, EXAMPLES).map((path) => ({ path })),
  };
}

function copiesFault(paired: Paired): Finding {
  const copies = changedCopies(paired);
  const cases = listOf(uniq(copies.map((copy) => copy.case)).map(asName));
  return {
    message: message`no fixture's own hash changed, but those of ${count(copies.length, "edited copy", "edited copies")} did, after ${cases}, and none may. Stored hashes of such images would stop working.`,
    examples: copies.slice(0, EXAMPLES),
  };
}

function lookupFault(worse: NonNullable<Compatibility["lookups"]>): Finding {
  const [worst] = worse.toSorted((a, b) => a.after - a.before - (b.after - b.before));
  const others = worse.flatMap((each) => (each !== worst && each.case !== undefined ? asName(each.case) : []));
  const where = worst!.case === undefined ? "Over all cases" : message`After ${asName(worst!.case)}`;
  const also = others.length > 0 ? message` It also fell after ${listOf(others)}.` : "";
  return { message: message`stored hashes would find fewer copies. ${where}, the ${changeInWords(worst!)}.${also}` };
}
