// A preset is a file in presets/: a first line of comment that describes it, then `tests` as in a spec.
import { readdirSync, readFileSync } from "node:fs";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";

const FOLDER = new URL("./presets/", import.meta.url);

export function presetNames(): string[] {
  return readdirSync(FOLDER)
    .flatMap((file) => /^(.+)\.yml$/.exec(file)?.[1] ?? [])
    .sort();
}

/** A preset's YAML, or nothing if there is no such preset. */
export function presetText(name: string): string | undefined {
  return presetNames().includes(name) ? readFileSync(new URL(`${name}.yml`, FOLDER), "utf8") : undefined;
}

export function presetSummary(name: string): string {
  return /^# (.*)/.exec(presetText(name)!)![1]!;
}

export function unknownPreset(name: string): string {
  return `unknown preset ${quote(name)}. ${suggest(name, presetNames())}`;
}
