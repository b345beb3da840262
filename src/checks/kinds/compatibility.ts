import { pick } from "es-toolkit";
import { lengthInWords } from "../../metrics/stored.ts";
import type { ChangedHash, Comparison, Compatibility } from "../../results/comparison.ts";

import { asName, listOf, type Message, message, textOf } from "../../support/message.ts";
import { count } from "../../support/text.ts";

import { mapBoth, type Paired } from "../compare/pairing.ts";
import type { CheckKind, Finding } from "../define.ts";
import {
  changedInWords,
  changeInWords,
  comparedHashers,
  describeChangedHash,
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
        worse.length > 0
          ? lookupFault(worse)
          : changed > 0
            ? originalsFault(comparison, paired)
            : copiesFault(comparison);
      return {
        hasher: comparison.hasher,
        ...fault,
        message: message`${comparedHashers(comparison)}: ${fault.message}`,
      };
    }),
};

function originalsFault({ compatibility, fixtures }: Comparison, paired: Paired): Finding {
  const { required, sameLength, changed, drifted, examples = [] } = compatibility;
  const { before, after } = mapBoth(paired.hashers, lengthInWords);
  const kept = 1 - drifted / fixtures;
  const fault = !sameLength
    ? `from ${before} to ${after}, so no stored hash can be compared`
    : typeof required === "number"
      ? `and ${drifted} no longer match their old hash. At least ${formatFigureAndLimit(kept, required)[1]} must`
      : `and none may. ${drifted === 0 ? "All still" : `${drifted} no longer`} match their old hash`;
  return withExamples(message`${changedInWords(changed, fixtures)}, ${fault}.`, examples);
}

function copiesFault({ compatibility: { changedCopies = 0, examples = [] } }: Comparison): Finding {
  const copies = count(changedCopies, "edited copy", "edited copies");
  return withExamples(message`no fixture's own hash changed, but those of ${copies} did, and none may.`, examples);
}

function withExamples(fault: Message, examples: ChangedHash[]): Finding {
  return {
    message: message`${fault} ${describeChangedHash(examples[0]!)}`,
    examples: examples.map((example) => pick(example, ["path", "case"])),
  };
}

function lookupFault(worse: NonNullable<Compatibility["lookups"]>): Finding {
  const [worst] = worse.toSorted((a, b) => a.after - a.before - (b.after - b.before));
  const others = worse.flatMap((each) => (each !== worst && each.case !== undefined ? asName(each.case) : []));
  const where = worst!.case === undefined ? "Over all cases" : message`After ${asName(worst!.case)}`;
  const also = others.length > 0 ? message` It also fell after ${listOf(others)}.` : "";
  return { message: message`stored hashes would find fewer copies. ${where}, the ${changeInWords(worst!)}.${also}` };
}
