// A first spec as commented YAML, with limits that today's results meet.
import { maxBy } from "es-toolkit";
import { stringify } from "yaml";
import type { CaseResult, HasherResult, Results } from "../../results/results.ts";
import { count, oneLine, percent } from "../../support/text.ts";
import type { Draft } from "./model.ts";

export interface Plan {
  fixtures: string | string[];
  hashers: Draft[];
  /** Where editors find the spec's JSON Schema. */
  schema: string;
}

/** One case each, so that a limit is as tight as its own case allows. */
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
/** Where fewer copies match, their rate says little, and the mean alone is held. */
const MOSTLY = 0.5;
/** A limit on false matches is this many times today's rate, or with none today, one pair or this rate. */
const FALSE_MATCH_ROOM = 1.25;
const MOST_UNSEEN_RATE = 0.01;

const flow = (value: unknown) =>
  stringify([value], { collectionStyle: "flow", lineWidth: 0, blockQuote: false }).trim().slice(2, -2);
const below = (value: number, margin: number) => Math.max(0, Math.floor((value - margin) * 100 + 1e-9) / 100);

/** Without `results` it gates nothing: that is the spec which measures them. */
export function specText({ fixtures, hashers, schema }: Plan, results?: Results): string {
  const measured = Object.entries(results?.hashers ?? {});
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    "",
    "# A folder, a glob or a list of them. Each sub-folder is a category of look-alikes.",
    `fixtures: ${flow(fixtures)}`,
    "",
    "hashers:",
    ...hashers.flatMap(({ name, entry, comments }) => [
      `  ${flow(name)}:`,
      ...Object.entries(entry).flatMap(([key, value]) => [
        ...(comments[key] ? [`    # ${oneLine(comments[key])}`] : []),
        `    ${key}: ${flow(value)}`,
      ]),
    ]),
    "",
    `# Edited copies must still match. Each limit is a little below what ${count(results?.fixtures.length ?? 0, "image")} gave when this was written.`,
    "# `hashproof preset` lists ready-made tests.",
    "tests:",
    ...Object.entries(TESTS).flatMap(([name, transform], index) => {
      const head = [`  - name: ${name}`, `    transform: ${flow(transform)}`];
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
  const rate = below(matchRate, MARGINS.matchRate);
  const expect = { "mean-similarity": below(mean, MARGINS.mean), ...(matchRate >= MOSTLY && { "match-rate": rate }) };
  return [
    `    hashers: ${flow([hasher])}`,
    `    expect: ${flow(expect)} # measured ${percent(mean, 1)} and ${percent(matchRate, 1)}`,
  ];
}

function distinctLines(measured: [string, HasherResult][]): string[] {
  const all = measured.flatMap(([name, { distinct }]) => (distinct ? [{ name, ...distinct }] : []));
  const worst = maxBy(all, ({ falseMatches }) => falseMatches);
  if (!worst) return ["# False matches were not measured: that takes at least two different images."];
  const { falseMatches, pairs } = worst;
  const rate = falseMatches > 0 ? (FALSE_MATCH_ROOM * falseMatches) / pairs : Math.min(MOST_UNSEEN_RATE, 1 / pairs);
  return [
    "# Different images must stay apart.",
    "distinct:",
    `  max-false-match-rate: ${Math.min(1, Number(rate.toPrecision(2)))} # measured at most ${falseMatches} of ${count(pairs, "pair")}`,
    "  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.",
    "  expect:",
    ...all.map(({ name, separation = 0 }) => {
      // A model's cosines can all lie close together, and the usual margin would then leave no floor.
      const floor = Math.max(below(separation, MARGINS.separation), Number((separation * 0.75).toPrecision(2)));
      return `    - ${flow({ hashers: [name], "min-separation": Math.min(1, floor) })} # measured ${percent(separation, 1)}`;
    }),
  ];
}

/** For cosines: midway between the closest different images and the weak copies, or where those overlap, the advised one. */
export function thresholdFor({ cases, distinct }: HasherResult): number {
  const copies = cases.flatMap(({ similarities }) => similarities).sort((a, b) => a - b);
  const weak = copies[Math.floor(copies.length * MARGINS.matchRate)]!;
  const threshold =
    distinct && distinct.max < weak ? (distinct.max + weak) / 2 : Math.max(weak, distinct?.advice.threshold ?? 0);
  return Math.max(0, Number(threshold.toFixed(5)));
}
