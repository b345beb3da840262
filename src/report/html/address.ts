// The reader's place in the report, and its form in the page's address: `#SECTION?hasher=NAME&case=ID`. It is all in
// the fragment, which a page may change even when it is opened as a file.
import type { View } from "./view.ts";

export interface Place {
  section?: string;
  hasher?: string;
  /** The hasher's case whose dialog is open. */
  case?: string;
  /** The fixture under Edits. */
  image?: string;
  /** Whether the heat map has the worst cases first: those of the hasher `sortBy`, or else of any hasher. */
  worstFirst?: boolean;
  sortBy?: string;
  /** Whether the heat map shows the mean similarity in place of the match rate. */
  showMean?: boolean;
  onlyFailed?: boolean;
  /** By hasher, where its slider was moved to. */
  thresholds?: ReadonlyMap<string, number>;
}

const THRESHOLD_OF = "threshold.";

export function addressOf(place: Place): string {
  const entries = Object.entries({
    hasher: place.hasher,
    case: place.case,
    image: place.image,
    sort: place.worstFirst ? "worst" : undefined,
    by: place.worstFirst ? place.sortBy : undefined,
    figure: place.showMean ? "mean" : undefined,
    only: place.onlyFailed ? "failed" : undefined,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const thresholds = [...(place.thresholds ?? [])].map(([name, value]) => [THRESHOLD_OF + name, `${value}`]);
  const query = new URLSearchParams([...entries, ...thresholds]).toString();
  return `#${place.section ?? ""}${query && `?${query}`}`;
}

/** Anyone can write an address, so only what names something in this report is kept. */
export function placeAt(address: string, { hashers, gridFixtures }: View, sections: string[]): Place {
  const [, section, rest] = /^#?([^?]*)(.*)/s.exec(address)!;
  const query = new URLSearchParams(rest);
  const hasherAt = (key: string) => hashers.find(({ name }) => name === query.get(key));
  const thresholds = hashers.flatMap(({ name }): [string, number][] => {
    const value = Number(query.get(THRESHOLD_OF + name) || undefined);
    return Math.abs(value) <= 1 ? [[name, value]] : [];
  });
  return {
    section: sections.find((id) => id === section),
    hasher: hasherAt("hasher")?.name,
    case: hasherAt("hasher")?.cells.find((cell) => cell.case === query.get("case"))?.case,
    image: gridFixtures.find((path) => path === query.get("image")),
    worstFirst: query.get("sort") === "worst",
    sortBy: hasherAt("by")?.name,
    showMean: query.get("figure") === "mean",
    onlyFailed: query.get("only") === "failed",
    thresholds: new Map(thresholds),
  };
}
