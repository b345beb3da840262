import { join } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { DECODE_MODES } from "../media/image.ts";
import { isFolder } from "../support/paths.ts";

/** Each command loads the library when it runs, so that `--help` stays fast. */
export const library = () => import("../index.ts");

export const log = (line: string) => console.error(line);

export function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export const jobsOption = () =>
  new Option("--jobs <n>", "worker processes (default: one a core)").argParser(wholeNumber);

export const decodeOption = () => new Option("--decode <mode>", "how files become pixels").choices(DECODE_MODES);

/** A results file is named by its own path, or by its folder's. */
export const resultsAt = (path: string) => (isFolder(path) ? join(path, "results.json") : path);
