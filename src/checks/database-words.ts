// Phrases about lists of hashes that failures and reports share.

import type { Check } from "../results/checks.ts";
import type { DatabaseResult, ListEntry } from "../results/databases.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { asCode, asName, asPath, type Message, message } from "../support/message.ts";
import { count, numeral, percent } from "../support/text.ts";

/** One list, as one hasher searched it. */
export interface Searched {
  name: string;
  hasherName: string;
  hasher: HasherResult;
  result: DatabaseResult;
}

export function searchedLists({ hashers }: Pick<Results, "hashers">): Searched[] {
  return Object.entries(hashers).flatMap(([hasherName, hasher]) =>
    Object.entries(hasher.databases ?? {}).map(([name, result]) => ({ name, hasherName, hasher, result })),
  );
}

/** The name of one of a list's checks, which is unique among its hasher's. */
export const databaseCheck = (name: string, what: string) => `database ${name}: ${what}`;

export const isDatabaseCheck = (check: Check) => check.case === undefined && check.name.startsWith("database ");

/** Whether the list may have been made by other hashes than today's, so that even its own pictures would not hit. */
export const mayBeOutdated = ({ madeBy, comparison }: DatabaseResult) =>
  madeBy !== undefined || Boolean(comparison?.listChanged && comparison.drifted > 0);

export const entriesInWords = (size: number) => count(size, "entry", "entries");

export function entryInWords({ number, id }: ListEntry): Message {
  return id === undefined ? [`entry ${numeral(number)}`] : message`entry ${numeral(number)} (${asPath(id)})`;
}

/** A share with two significant digits at least, since a rate of hits is often tiny. */
export const hitShare = (share: number) =>
  percent(share, share > 0 ? Math.max(1, Math.ceil(-Math.log10(share)) - 1) : 0);

export const intervalInWords = ({ hitRateLowerBound, hitRateUpperBound }: DatabaseResult) =>
  `${hitShare(hitRateLowerBound)} to ${hitShare(hitRateUpperBound)}`;

export const hitsInWords = (result: DatabaseResult) =>
  `${numeral(result.hits)} of ${count(result.queries, "image")} hit (${hitShare(result.hitRate)}; 95% interval ${intervalInWords(result)})`;

/** What the verdict must say about a list that the hasher may no longer fit. */
export function outdatedCaveat({ name, hasherName, result }: Searched): Message[] {
  if (!mayBeOutdated(result)) return [];
  return [
    message`The hashes of ${asName(hasherName)} have changed. Unless the list ${asName(name)} was hashed again since, few hits in it prove nothing.`,
  ];
}

/** The fixtures' hashes are stored openly, and a fixture that hits is as good as its entry. */
export function disclosureNotice({ name, result }: Searched): Message[] {
  if (result.hitFixtures.length === 0) return [];
  return [
    message`The hash of a fixture that hits equals or nearly equals an entry of the list ${asName(name)}. To keep those hashes out of the results, set ${asCode("private: true")}.`,
  ];
}
