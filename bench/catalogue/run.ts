// Runs the chosen changes on draws of fixtures, and says why each run failed.

import { uniq } from "es-toolkit";
import type { Results } from "../../src/results/results.ts";
import type { Change } from "./change.ts";
import { check } from "./check.ts";
import { loadCorpus } from "./corpus.ts";
import { drawFixtures } from "./draw.ts";
import { FAULTS } from "./faults.ts";
import { BORDERLINE, HARMLESS } from "./harmless.ts";
import { FORMS, type Form } from "./spec.ts";

export interface Run {
  change: string;
  fixtures: number;
  form: Form;
  failed: boolean;
  /** Each failure's kind and check, and the figures that got worse. */
  reasons: string[];
}

const BASE: Change = { name: "The base", acceptsCompatibility: false };

/** For each draw, the runs of the changes with these names. */
export async function runDraws(draws: { fixtures: number; index: number }[], names: string[], cacheFile: string) {
  const corpus = await loadCorpus(cacheFile);
  const changes = [...FAULTS, ...HARMLESS, ...BORDERLINE].filter(({ name }) => names.includes(name));
  return draws.map(({ fixtures, index }) => {
    const draw = drawFixtures(corpus, fixtures, index);
    return FORMS.flatMap((form) => {
      const stored: Results = JSON.parse(JSON.stringify(check(draw, BASE, form)));
      return changes.map((change): Run => {
        const results = check(draw, change, form, stored);
        return { change: change.name, fixtures, form, failed: results.status === "fail", reasons: reasonsOf(results) };
      });
    });
  });
}

function reasonsOf({ failures, comparisons }: Results): string[] {
  const worse = comparisons.flatMap(({ overall, cases }) =>
    [
      ...overall.map((change) => ({ ...change, where: "overall" })),
      ...cases.flatMap(({ changes }) => changes.map((change) => ({ ...change, where: "case" }))),
    ].filter(({ verdict }) => verdict === "worse"),
  );
  return uniq([
    ...failures.map((failure) => [failure.kind, failure.check, failure.case && "case"].filter(Boolean).join("/")),
    ...worse.map(({ where, figure }) => `${where} ${figure}`),
  ]);
}
