// The catalogue's photos and models, in the folder that HASHPROOF_DATA names.

import { join, resolve } from "node:path";
import { globSync } from "tinyglobby";

/** A monument's second photo. Two photos of one building may fairly match, so only the first is used. */
const SECOND_VIEW = /^monuments\/(.*-2|greatwallofchina|qutubminar)\.jpg$/;

export function dataFile(...path: string[]): string {
  const folder = process.env.HASHPROOF_DATA;
  if (!folder) throw new Error("Set HASHPROOF_DATA to the folder that holds corpus/ and models/.");
  return join(resolve(folder), ...path);
}

/** Relative to `corpus/`. A photo's number is its index in this list. */
export function photoPaths(): string[] {
  return globSync("*/*.jpg", { cwd: dataFile("corpus") })
    .filter((path) => !SECOND_VIEW.test(path))
    .sort();
}
