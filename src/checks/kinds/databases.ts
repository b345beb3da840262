// The checks on lists of hashes. A hit is a false match, so a limit is of the kind `distinct`, and a rise since the
// baseline of the kind `separation`.

import { zip } from "es-toolkit";
import type { CheckOutcome } from "../../results/checks.ts";
import { DATABASE_LIMITS, type DatabaseComparison, type DatabaseResult } from "../../results/databases.ts";
import { EXAMPLES } from "../../results/results.ts";
import { asName, asPath, listOf, type Message, message } from "../../support/message.ts";
import { count, numeral } from "../../support/text.ts";
import {
  databaseCheck,
  entriesInWords,
  entryInWords,
  hitsInWords,
  mayBeOutdated,
  type Searched,
  searchedLists,
} from "../database-words.ts";
import type { Checks, Figures, FoundFailure, ListedCheck } from "../define.ts";
import { formatFigureAndLimit } from "../words.ts";

type Limit = DatabaseResult["checks"][number];

const isOnHits = ({ expect }: Limit) => expect.startsWith("max-hit");

const outcomeOfHits = (result: DatabaseResult): CheckOutcome => (mayBeOutdated(result) ? "inconclusive" : "pass");

export const databaseLimits: Checks = {
  list: (figures) =>
    searchedLists(figures).flatMap(({ name, hasherName: hasher, result }) => {
      const detail = `${hitsInWords(result)}, among ${entriesInWords(result.size)}`;
      const limited = result.checks.map(
        (each): ListedCheck => ({
          hasher,
          check: databaseCheck(name, each.expect),
          limit: `${each.expect}: ${each.limit}`,
          ...(isOnHits(each)
            ? { detail, outcome: outcomeOfHits(result) }
            : { detail: `${numeral(result[DATABASE_LIMITS[each.expect]])} of ${entriesInWords(result.size)}` }),
        }),
      );
      const ungated: ListedCheck = { hasher, check: databaseCheck(name, "hits"), outcome: "ungated", detail };
      return result.checks.some(isOnHits) ? limited : [ungated, ...limited];
    }),
  findFailures: ({ spec, figures }) =>
    searchedLists(figures).flatMap((searched) => {
      const { name: database, hasherName: hasher, result } = searched;
      return zip(spec.databases.find(({ name }) => name === database)!.limits, result.checks)
        .filter(([, { passed }]) => !passed)
        .map(([{ line }, limit]) => {
          const check = databaseCheck(database, limit.expect);
          const examples = isOnHits(limit) ? result.matches.slice(0, EXAMPLES).map(({ path }) => ({ path })) : [];
          return { hasher, database, check, line, examples, message: describeBrokenLimit(searched, limit) };
        });
    }),
};

function describeBrokenLimit({ name, hasherName, result }: Searched, { expect, limit }: Limit): Message {
  const list = message`the list ${asName(name)}`;
  if (expect === "max-duplicates" || expect === "max-flat") {
    const [kind, example] =
      expect === "max-flat" ? ["flat", result.flatExamples[0]!] : ["duplicate", result.duplicateExamples[0]!.entry];
    const found = count(result[DATABASE_LIMITS[expect]], `${kind} entry`, `${kind} entries`);
    return message`There ${found.startsWith("1 ") ? "is" : "are"} ${found} in ${list}, expected at most ${numeral(limit)}. The first is ${entryInWords(example)}.`;
  }
  const [got, wanted] = formatFigureAndLimit(result.hitRate, limit);
  const against =
    expect === "max-hits" ? `, expected at most ${numeral(limit)}` : ` (${got}), expected at most ${wanted}`;
  const [[match], [attractor]] = [result.matches, result.attractors];
  const example = attractor
    ? message`${numeral(attractor.images)} of them match ${entryInWords(attractor.entry)}`
    : message`${asPath(match!.path)} matches ${entryInWords(match!.entry)}`;
  return message`${asName(hasherName)} finds ${numeral(result.hits)} of ${count(result.queries, "image")} in ${list}${against}. ${example}.`;
}

export const CHANGE_CHECK = "hits since the baseline";

export const databaseChanges: Checks = {
  list: (figures) =>
    searchedLists(figures).flatMap(({ name, hasherName: hasher, result }): ListedCheck[] => {
      const { comparison, hits } = result;
      if (!comparison) return [];
      const { before, after, images } = comparison;
      // A hit among the images that could not be compared may be a new one.
      const outcome = hits > after ? "inconclusive" : outcomeOfHits(result);
      const detail = `${numeral(before)} before and ${numeral(after)} now, among ${count(images, "image")} that both sides looked up`;
      return [{ hasher, check: databaseCheck(name, CHANGE_CHECK), outcome, detail }];
    }),
  findFailures: ({ figures }) =>
    searchedLists(figures).flatMap(({ name, hasherName: hasher, result: { comparison, size } }) => {
      if (!comparison || comparison.after <= comparison.before) return [];
      const { before, after, images, newHits } = comparison;
      const rise = `rose from ${numeral(before)} to ${numeral(after)} of ${count(images, "image")}`;
      const examples = newHits.length > 0 ? message` New among them: ${listOf(newHits.map(asPath))}.` : [];
      return {
        hasher,
        database: name,
        check: databaseCheck(name, CHANGE_CHECK),
        examples: newHits.map((path) => ({ path })),
        message: message`Hits in the list ${asName(name)} ${rise}. ${describeCause(hasher, comparison, size)}${examples}`,
      };
    }),
};

/** A list in which many entries gave way to others loosens the gate, as a shorter one does. */
export function listLoosenings(figures: Figures): FoundFailure[] {
  return searchedLists(figures).flatMap(({ name, hasherName: hasher, result: { comparison } }) => {
    if (!comparison?.replaced) return [];
    const share = `at least ${numeral(comparison.replaced)} of the ${entriesInWords(comparison.baseSize)}`;
    return { hasher, message: message`${share} of the list ${asName(name)} replaced by others` };
  });
}

function describeCause(hasher: string, { listChanged, hasherChanged, baseSize }: DatabaseComparison, size: number) {
  if (!listChanged) return message`The list is the same, so ${asName(hasher)} is the cause.`;
  const sizes = size === baseSize ? "" : ` from ${numeral(baseSize)} to ${entriesInWords(size)}`;
  return message`The list changed${sizes}, and ${hasherChanged ? "so did " : ""}${asName(hasher)}${hasherChanged ? "" : " did not"}.`;
}
