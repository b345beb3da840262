import { HashproofError } from "../support/errors.ts";
import { count, quote } from "../support/text.ts";

export function unreadableError(files: { name: string; reason: string }[]): HashproofError {
  const lines = files
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, reason }) => `  ${quote(name)}: ${reason}`);
  const unique = [...new Set(lines)];
  return new HashproofError([`Cannot read ${count(unique.length, "image")}:`, ...unique].join("\n"));
}
