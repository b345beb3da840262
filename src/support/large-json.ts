// JSON of values that may not fit in one string: V8 limits a string to about 512 MB.

import { createHash } from "node:crypto";
import { sumBy } from "es-toolkit";

/** A list or object that is longer than this is turned into text one member at a time. */
const MAX_PIECE = 2 ** 24;

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !ArrayBuffer.isView(value);

/** About how many characters the JSON of a value has. */
export function jsonLength(value: unknown): number {
  if (typeof value === "string") return value.length + 3;
  return isContainer(value) ? sumBy(Object.values(value), jsonLength) + 3 : 8;
}

/** The SHA-256 of `JSON.stringify(value)` for plain data of any size, without the properties named in `ignored`. */
export function digestOfJson(value: unknown, ignored?: ReadonlySet<string>): string {
  const hash = createHash("sha256");
  const replacer = ignored && ((key: string, each: unknown) => (ignored.has(key) ? undefined : each));
  const add = (each: unknown) => {
    if (!isContainer(each) || jsonLength(each) <= MAX_PIECE)
      return hash.update(JSON.stringify(each, replacer) ?? "null");
    const isList = Array.isArray(each);
    const members = Object.entries(each).filter(
      ([key, member]) => isList || (member !== undefined && !ignored?.has(key)),
    );
    hash.update(isList ? "[" : "{");
    for (const [at, [key, member]] of members.entries()) {
      hash.update(`${at > 0 ? "," : ""}${isList ? "" : `${JSON.stringify(key)}:`}`);
      add(member);
    }
    return hash.update(isList ? "]" : "}");
  };
  return add(value).digest("hex");
}
