// What every report says about a list of hashes.

import {
  databaseCheck,
  entriesInWords,
  entryInWords,
  hitsInWords,
  type Searched,
  searchedLists,
} from "../checks/database-words.ts";
import { worstOutcome } from "../checks/list.ts";
import { maxDistanceOf } from "../metrics/match.ts";
import { metricFor } from "../metrics/stored.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import type { DatabaseResult } from "../results/databases.ts";
import { countFrom, type Histogram } from "../results/histogram.ts";
import type { Results } from "../results/results.ts";
import { asName, asPath, joinMessages, type Message, message } from "../support/message.ts";
import { count, numeral, roundedPercent } from "../support/text.ts";

/** How many examples a sentence names. */
const SHOWN = 3;
const NEAREST_SHOWN = 5;

export interface ListSummary extends Searched {
  /** The worst of its checks. */
  outcome: CheckOutcome;
  headline: Message;
  sentences: Message[];
}

export function listSummaries({ results, checks }: { results: Results; checks: Check[] }): ListSummary[] {
  return searchedLists(results).map((searched) => {
    const { name, hasherName, result } = searched;
    const own = checks.filter((check) => check.hasher === hasherName && check.name.startsWith(databaseCheck(name, "")));
    const limits = own.flatMap(({ limit }) => limit ?? []).join(", ") || "held to no limit";
    return {
      ...searched,
      outcome: worstOutcome(own.map(({ outcome }) => outcome)),
      headline: message`List ${asName(name)} (${entriesInWords(result.size)}, ${asName(hasherName)}): ${hitsInWords(result)}; ${limits}.`,
      sentences: [describeChange(result), describeNearest(searched), ...describeEntries(result)].filter(
        ({ length }) => length > 0,
      ),
    };
  });
}

/** Whether anything about a list or its hits differs from the baseline. */
export const anyListChanged = (results: Results) =>
  searchedLists(results).some(
    ({ result: { comparison } }) => comparison && (comparison.listChanged || comparison.before !== comparison.after),
  );

/** A pass must show that it was measured with another list than the baseline's. */
export function describeChangedLists(results: Results): Message[] {
  return searchedLists(results).flatMap(({ name, result: { comparison, size } }) => {
    if (!comparison?.listChanged) return [];
    const from = comparison.baseSize === size ? "and still has" : `from ${numeral(comparison.baseSize)} to`;
    return [message`The list ${asName(name)} changed, ${from} ${entriesInWords(size)}.`];
  });
}

function describeChange({ comparison, queries }: DatabaseResult): Message {
  if (!comparison) return [];
  const { before, after, images, listChanged, baseSize } = comparison;
  const list = listChanged ? `another version of the list, of ${entriesInWords(baseSize)}` : "the same list";
  const among =
    images === queries ? "" : `, among the ${count(images, "image")} that both sides looked up; now ${numeral(after)}`;
  return [`The baseline had ${count(before, "hit")} in ${list}${among}.`];
}

/** The nearest first: how near an image is to its nearest entry, and how many images are that near. */
export function nearestRows({ hasher, result }: Searched): [distance: string, images: number][] {
  const inWords = (similarity: number) =>
    metricFor(hasher).bitsOf ? count(Math.round((1 - similarity) * hasher.length), "bit") : roundedPercent(similarity);
  return (result.nearest as Histogram).toReversed().map(([similarity, images]) => [inWords(similarity), images]);
}

function describeNearest(searched: Searched): Message {
  const { hasher, result } = searched;
  const rows = nearestRows(searched).slice(0, NEAREST_SHOWN);
  const nearest = rows.map(([distance, images]) => `${distance} (${count(images, "image")})`).join(", ");
  const rule = metricFor(hasher).bitsOf
    ? `at most ${count(maxDistanceOf(hasher, hasher.length), "bit")} away`
    : `at least ${roundedPercent(hasher.threshold)} similar`;
  const covered = countFrom(result.nearest as Histogram);
  const sample =
    covered < result.queries
      ? ` This covers every hit, and a sample of ${numeral(covered - result.hits)} of the other images.`
      : "";
  return [`The images that come nearest to an entry: ${nearest}. A hit is ${rule}.${sample}`];
}

function describeEntries(result: DatabaseResult): Message[] {
  const some = (examples: Message[], total: number) =>
    message`${joinMessages(examples.slice(0, SHOWN), "; ")}${total > SHOWN ? "; and more" : ""}`;
  const { hits, duplicates, flat } = result;
  const matches = result.matches.map(({ path, entry }) => message`${asPath(path)} matches ${entryInWords(entry)}`);
  const attractors = result.attractors.map(
    ({ entry, images }) => message`${entryInWords(entry)} matches ${count(images, "image")}`,
  );
  const repeats = result.duplicateExamples.map(
    ({ entry, first }) => message`${entryInWords(entry)} repeats ${entryInWords(first)}`,
  );
  const flatEntries = some(result.flatExamples.map(entryInWords), flat);
  return [
    hits > 0 ? message`Hits: ${some(matches, hits)}.` : [],
    attractors.length > 0 ? message`Entries that attract several images: ${some(attractors, attractors.length)}.` : [],
    duplicates > 0 ? message`${count(duplicates, "duplicate")}: ${some(repeats, duplicates)}.` : [],
    flat > 0
      ? message`${count(flat, "entry is", "entries are")} flat, as a blank picture's hash is: ${flatEntries}.`
      : [],
    duplicates + flat === 0 ? ["No entry is a duplicate or flat."] : [],
  ];
}
