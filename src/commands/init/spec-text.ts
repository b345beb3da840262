// A first spec as commented YAML, with limits that today's results meet.

import { maxBy } from "es-toolkit";
import { stringify } from "yaml";
import { brokenRateLimit } from "../../checks/figures/rate-limit.ts";
import type { CaseResult, HasherResult, Results } from "../../results/results.ts";
import { DEFAULT_GATE } from "../../spec/distinct.ts";
import { count, oneLine, percent } from "../../support/text.ts";
import type { HasherDraft } from "./model.ts";

export interface SpecDraft {
  fixtures: string | string[];
  hashers: HasherDraft[];
  /** Where editors find the spec's JSON Schema. */
  schema: string;
}

/** Each test has a single case, so that its limit can be as tight as that case allows. */
const TESTS = {
  Recompression: { jpeg: { quality: 60 } },
  Thumbnail: { resize: { scale: 0.5 } },
  Exposure: { brightness: { factor: 1.2 } },
  Softening: { blur: { sigma: 1 } },
  Reframing: { crop: { amount: 0.05 } },
  Tilt: { rotate: { degrees: 2 } },
};

/** How far below today's figures the limits lie. */
const MARGINS = { mean: 0.02, matchRate: 0.05, separation: 0.05 };
/** Below this match rate, the rate says little, so only the mean similarity gets a limit. */
const MIN_GATED_MATCH_RATE = 0.5;
/** The false-match limit is the measured rate times this factor. */
const FALSE_MATCH_HEADROOM = 1.25;

const inlineYaml = (value: unknown) =>
  stringify([value], { collectionStyle: "flow", lineWidth: 0, blockQuote: false }).trim().slice(2, -2);
const limitBelow = (value: number, margin: number) => Math.max(0, Math.floor((value - margin) * 100 + 1e-9) / 100);

/** Without `results`, returns a spec that has no limits. Running that spec produces the results. */
export function specText({ fixtures, hashers, schema }: SpecDraft, results?: Results): string {
  const measured = Object.entries(results?.hashers ?? {});
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    "",
    "# A folder, a glob or a list of them. Each sub-folder is a category of look-alikes.",
    `fixtures: ${inlineYaml(fixtures)}`,
    "",
    "hashers:",
    ...hashers.flatMap(({ name, entry, comments }) => [
      `  ${inlineYaml(name)}:`,
      ...Object.entries(entry).flatMap(([key, value]) => [
        ...(comments[key] ? [`    # ${oneLine(comments[key])}`] : []),
        `    ${key}: ${inlineYaml(value)}`,
      ]),
    ]),
    "",
    `# Edited copies must still match. Each limit is a little below what ${count(results?.fixtures.length ?? 0, "image")} gave when this was written.`,
    "# `hashproof preset` lists ready-made tests.",
    "tests:",
    ...Object.entries(TESTS).flatMap(([name, transform], index) => {
      const head = [`  - name: ${name}`, `    transform: ${inlineYaml(transform)}`];
      return results
        ? measured.flatMap(([hasher, { cases }]) => [...head, ...expectLines(hasher, cases[index]!)])
        : head;
    }),
    "",
    ...(results ? distinctLines(measured) : ["distinct: false"]),
  ];
  return `${lines.join("\n")}\n`;
}

function expectLines(hasher: string, { mean, matchRate }: CaseResult): string[] {
  const rate = limitBelow(matchRate, MARGINS.matchRate);
  const expect = {
    "mean-similarity": limitBelow(mean, MARGINS.mean),
    ...(matchRate >= MIN_GATED_MATCH_RATE && { "match-rate": rate }),
  };
  return [
    `    hashers: ${inlineYaml([hasher])}`,
    `    expect: ${inlineYaml(expect)} # measured ${percent(mean, 1)} and ${percent(matchRate, 1)}`,
  ];
}

function distinctLines(measured: [string, HasherResult][]): string[] {
  const all = measured.flatMap(([name, { distinct }]) => (distinct ? [{ name, ...distinct }] : []));
  const worst = maxBy(all, ({ falseMatches }) => falseMatches);
  if (!worst) return ["# False matches were not measured: that takes at least two different images."];
  const { falseMatches, pairs } = worst;
  const passesDefaults = all.every(
    (each) => !each.sharedHash && !brokenRateLimit(DEFAULT_GATE, each.falseMatches / each.pairs, each.rateLowerBound),
  );
  // A limit of the spec's own replaces the default ones, so it is written only where those would fail.
  const rate = Math.min(1, Number(((FALSE_MATCH_HEADROOM * falseMatches) / pairs).toPrecision(2)));
  const seen = `measured at most ${falseMatches} of ${count(pairs, "pair")}`;
  return [
    "# Different images must stay apart.",
    "distinct:",
    passesDefaults
      ? `  # The default limits on false matches apply; ${seen}.`
      : `  max-false-match-rate: ${rate} # ${seen}`,
    "  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.",
    "  expect:",
    ...all.map(({ name, separation = 0 }) => {
      // A model's cosines can all lie close together, and subtracting the usual margin would then give a limit of 0.
      const floor = Math.max(limitBelow(separation, MARGINS.separation), Number((separation * 0.75).toPrecision(2)));
      return `    - ${inlineYaml({ hashers: [name], "min-separation": Math.min(1, floor) })} # measured ${percent(separation, 1)}`;
    }),
  ];
}

/**
 * Chooses a cosine threshold midway between the most similar different images and the 5th percentile of the copies. If
 * those overlap, it is that percentile or the lowest threshold within the target rate, whichever is higher.
 */
export function thresholdFor({ cases, distinct }: HasherResult): number {
  const copies = cases.flatMap(({ similarities }) => similarities).sort((a, b) => a - b);
  const weak = copies[Math.floor(copies.length * MARGINS.matchRate)]!;
  const threshold =
    distinct && distinct.max < weak ? (distinct.max + weak) / 2 : Math.max(weak, distinct?.advice.measuredAt ?? 0);
  return Math.max(0, Number(threshold.toFixed(5)));
}
