import { lengthInWords } from "../../metrics/stored.ts";
import { EXAMPLES } from "../../results/results.ts";
import { asPath, listOf, message, textOf } from "../../support/message.ts";
import { changedHashes } from "../compare/compatibility.ts";
import { mapBoth } from "../compare/pairing.ts";
import type { CheckKind } from "../define.ts";
import { changedInWords, comparedHashers, describeComparison, formatFigureAndLimit, howToAccept } from "../words.ts";
/** The hashes that users have stored must go on working. */
export const compatibility: CheckKind = {
  kind: "compatibility",
  advice: message`Stored hashes need a re-index. To accept that, ${howToAccept("compatibility")}.`,
  list: (figures) =>
    figures.comparisons.map((comparison) => ({
      hasher: comparison.hasher,
      outcome: comparison.compatibility.required === false ? "ungated" : "pass",
      detail: textOf(describeComparison(comparison, figures)),
    })),
  findFailures: ({ compared }) =>
    compared.flatMap(({ comparison, paired }) => {
      const { required, sameLength, passed } = comparison.compatibility;
      if (passed || required === false) return [];
      const { changed, drifted, kept } = changedHashes(paired);
      const paths = !sameLength || required === "exact" ? changed : drifted;
      const names = listOf(paths.map(asPath));
      const { before, after } = mapBoth(paired.hashers, lengthInWords);
      const fault = !sameLength
        ? `from ${before} to ${after}, so no stored hash can be compared.`
        : required === "exact"
          ? message`and none may: ${names}.`
          : message`and ${drifted.length} no longer match their old hash: ${names}. At least ${formatFigureAndLimit(kept, required)[1]} must.`;
      return {
        hasher: comparison.hasher,
        message: message`${comparedHashers(comparison)}: stored hashes would stop working. ${changedInWords(changed.length, paired.paths.length)}, ${fault}`,
        examples: paths.slice(0, EXAMPLES).map((path) => ({ path })),
      };
    }),
};
