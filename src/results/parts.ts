// Splits the long lists off a value and puts them back, so that no JSON text has to hold all of a run's hashes.

import { sumBy } from "es-toolkit";
import * as Type from "typebox/type";
import { isContainer, jsonLength } from "../support/large-json.ts";
import { texts } from "./fields.ts";

/** Results keep hashes of up to this many characters in all inline. */
export const INLINE_LIMIT = 2 ** 24;

/** Far below the 100 MB that GitHub allows a file, even when the part is sealed. */
const MAX_PART = 2 ** 24;

/** A list that is no longer than the limit divided by this stays inline, since it is not worth a file. */
const SHORT_LIST_DIVISOR = 64;

export const DetachedList = Type.Object({
  at: texts("The keys that lead to the list or text, which is left empty there."),
  parts: Type.Array(Type.String({ pattern: "^[0-9a-f]{64}$" }), {
    description: "The SHA-256 of each part. Joined in this order, the parts give the list or text.",
  }),
});

export type DetachedList = Type.Static<typeof DetachedList>;

export type Part = string | unknown[];

/**
 * If the values at `paths` are longer than `limit` together, returns a copy of `whole` in which their long lists and
 * texts are empty. `store` takes each part of those, and returns its digest.
 */
export function detachLists<Whole>(whole: Whole, paths: string[][], limit: number, store: (part: Part) => string) {
  const lists: DetachedList[] = [];
  if (sumBy(paths, (at) => jsonLength(valueAt(whole, at))) <= limit) return { rest: whole, lists };
  const isLong = (value: unknown) => jsonLength(value) > limit / SHORT_LIST_DIVISOR;
  let rest = whole;
  const visit = (at: string[]) => {
    const value = valueAt(whole, at);
    if (!isLong(value)) return;
    if (typeof value === "string" || Array.isArray(value)) {
      lists.push({ at, parts: partsOf(value).map(store) });
      rest = withValueAt(rest, at, value.slice(0, 0));
    } else if (isContainer(value)) for (const key of Object.keys(value)) visit([...at, key]);
  };
  for (const at of paths) visit(at);
  return { rest, lists };
}

function partsOf(value: Part): Part[] {
  if (typeof value === "string") return [value];
  const parts: unknown[][] = [[]];
  let length = 0;
  for (const member of value) {
    if (length > MAX_PART) {
      parts.push([]);
      length = 0;
    }
    length += jsonLength(member);
    parts.at(-1)!.push(member);
  }
  return parts;
}

/** Undoes `detachLists` on untrusted data. Gives nothing if a list has no empty place, or a part is of another type. */
export function attachLists<Whole>(rest: Whole, lists: DetachedList[], load: (digest: string) => unknown) {
  let whole = rest;
  for (const { at, parts } of lists) {
    const [place, loaded] = [valueAt(whole, at), parts.map(load)];
    if (place === "" && loaded.every((part) => typeof part === "string"))
      whole = withValueAt(whole, at, loaded.join(""));
    else if (Array.isArray(place) && place.length === 0 && loaded.every(Array.isArray))
      whole = withValueAt(whole, at, loaded.flat());
    else return undefined;
  }
  return whole;
}

function valueAt(whole: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined), whole);
}

/** A copy with one value replaced. The path must exist. */
function withValueAt<Whole>(whole: Whole, [key, ...path]: string[], value: unknown): Whole {
  if (key === undefined) return value as Whole;
  const member = withValueAt(valueAt(whole, [key]), path, value);
  return (Array.isArray(whole) ? whole.with(Number(key), member) : { ...whole, [key]: member }) as Whole;
}
