// The small table under the findings: the figures that decide whether a hasher is better or worse.

import { meanBy } from "es-toolkit";
import { meantToMatch } from "../checks/figures/cases.ts";
import { comparedHashers } from "../checks/words.ts";
import type { Change, Comparison } from "../results/comparison.ts";
import type { DatasetComparison } from "../results/datasets.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { asName, type Message, message } from "../support/message.ts";
import { count, numeral, roundedPercent } from "../support/text.ts";
import { changesOf, hasChanged } from "./changes.ts";
import { arrow } from "./labels.ts";

export interface BeforeAfter {
  header: string[];
  /** A cell is `worse` if a check found it so. */
  rows: { hasher: Message; cells: { text: string; worse?: boolean }[] }[];
}

/** The share of edited copies that match on each side, over the shared cases that are meant to match. */
export function copiesFound(
  hasher: HasherResult,
  comparison: Comparison,
): Pick<Change, "before" | "after"> | undefined {
  const matching = new Set(meantToMatch(hasher.cases).map(({ id }) => id));
  const rates = changesOf(comparison).filter((change) => change.figure === "matchRate" && matching.has(change.case!));
  if (rates.length === 0) return undefined;
  return { before: meanBy(rates, ({ before }) => before), after: meanBy(rates, ({ after }) => after) };
}

/** A row for each comparison that found a change, and for each other hasher that failed or, with `all`, exists. */
export function beforeAfter(results: Results, all: boolean): BeforeAfter {
  const { hashers, comparisons, datasetComparisons = [], failures } = results;
  const ofFixtures = Object.entries(hashers).flatMap(([name, hasher]) => {
    if (results.fixtures.length === 0 && !hasher.distinct) return [];
    const changed = comparisons.filter((each) => each.hasher === name && hasChanged(hasher, each));
    if (changed.length > 0)
      return changed.map((each) => ({ hasher: comparedHashers(each), cells: cellsOf(hasher, each) }));
    const isShown =
      all ||
      failures.some(
        (failure) => failure.hasher === name && failure.kind !== "loosened" && failure.dataset === undefined,
      );
    return isShown ? [{ hasher: [asName(name)], cells: cellsOf(hasher) }] : [];
  });
  const ofDatasets = datasetRows(results, all);
  const rows = [...ofFixtures, ...ofDatasets];
  const compared = [...comparisons, ...datasetComparisons].filter(
    (each) => Object.hasOwn(hashers, each.hasher) && hasChanged(hashers[each.hasher]!, each),
  );
  const withOthers = compared.filter(({ against }) => against !== undefined).length;
  const others = withOthers === compared.length ? "the other's" : "the stored or the other's";
  const stored = withOthers > 0 ? `Hashes that match ${others}` : "Stored hashes that still work";
  const header = [
    ofDatasets.length > 0 ? "Copies found" : "Edited copies found",
    "False matches",
    "Closest wrong pair",
    "Threshold",
    stored,
  ];
  const filled = [...header.keys()].filter((column) => rows.some(({ cells }) => cells[column]!.text));
  return {
    header: ["Hasher", ...filled.map((column) => header[column]!)],
    rows: rows.map(({ hasher, cells }, row) => ({
      hasher: ofDatasets.length > 0 && row < ofFixtures.length ? message`${hasher} on synthetic edits` : hasher,
      cells: filled.map((column) => cells[column]!),
    })),
  };
}

const percents = (before: number | undefined, after: number | undefined) =>
  arrow(roundedPercent(before), roundedPercent(after));

function cellsOf(hasher: HasherResult, comparison?: Comparison): BeforeAfter["rows"][number]["cells"] {
  const matching = meantToMatch(hasher.cases);
  const today = matching.length > 0 ? meanBy(matching, ({ matchRate }) => matchRate) : undefined;
  const copies = (comparison && copiesFound(hasher, comparison)) ?? { before: undefined, after: today };
  const fell =
    comparison && changesOf(comparison).some(({ figure, verdict }) => figure === "matchRate" && verdict === "worse");
  return [
    { text: percents(copies.before, copies.after), worse: fell && copies.after! < copies.before! },
    {
      text: falseMatchesOf(hasher, comparison),
      worse: hasher.distinct?.outcome === "fail" || comparison?.falseMatches?.verdict === "worse",
    },
    { text: percents(comparison?.baseClosestPair, hasher.distinct?.max) },
    { text: percents(comparison?.baseThreshold, hasher.threshold) },
    { text: comparison ? stillWorking(comparison) : "", worse: comparison?.compatibility.passed === false },
  ];
}

/** The same rows for each dataset. A comparison's figures are those of the images that both sides hashed. */
function datasetRows({ hashers, datasetComparisons = [], failures }: Results, all: boolean): BeforeAfter["rows"] {
  return Object.entries(hashers).flatMap(([name, hasher]) =>
    Object.entries(hasher.datasets ?? {}).flatMap(([dataset, result]) => {
      const isOwn = (each: { hasher?: string; dataset?: string }) => each.hasher === name && each.dataset === dataset;
      const failed = (...kinds: string[]) => failures.some((each) => isOwn(each) && kinds.includes(each.kind));
      const rowOf = (comparison?: DatasetComparison) => {
        const recall = comparison?.changes.find(({ figure }) => figure === "recall");
        const rates = comparison?.falseMatches;
        const pairs = (rates ? comparison : result).falsePairs;
        const matches = (rate?: number) => (rate === undefined ? "" : numeral(Math.round(rate * pairs)));
        const cells = [
          { text: percents(recall?.before, recall?.after ?? result.recall), worse: recall?.verdict === "worse" },
          {
            text: `${arrow(matches(rates?.before), matches(rates?.after ?? result.falseMatchRate))} of ${numeral(pairs)} pairs`,
            worse: failed("distinct", "separation"),
          },
          { text: "" },
          { text: percents(comparison?.baseThreshold, hasher.threshold) },
          {
            text: comparison ? stillWorking({ ...comparison, fixtures: comparison.images }) : "",
            worse: failed("compatibility"),
          },
        ];
        return { hasher: message`${comparedHashers(comparison ?? { hasher: name })} on ${asName(dataset)}`, cells };
      };
      const changed = datasetComparisons.filter((each) => isOwn(each) && hasChanged(hasher, each));
      return changed.length > 0 ? changed.map(rowOf) : all || failures.some(isOwn) ? [rowOf()] : [];
    }),
  );
}

function falseMatchesOf({ distinct }: HasherResult, comparison?: Comparison): string {
  if (!distinct) return "";
  const { before, basePairs = distinct.pairs } = comparison?.falseMatches ?? {};
  const among = basePairs === distinct.pairs ? "" : ` of ${numeral(basePairs)}`;
  const earlier = before === undefined ? "" : numeral(Math.round(before * basePairs)) + among;
  return `${arrow(earlier, numeral(distinct.falseMatches))} of ${count(distinct.pairs, "pair")}`;
}

function stillWorking({
  fixtures,
  compatibility: { required, changed, drifted, lookups = [] },
}: Pick<Comparison, "fixtures" | "compatibility">): string {
  const share = `${numeral(fixtures - drifted)} of ${numeral(fixtures)}`;
  if (lookups.some(({ verdict }) => verdict === "worse")) return `${share}, but they find fewer copies`;
  return required === "exact" && changed > drifted ? `${share}; ${numeral(fixtures - changed)} identical` : share;
}
