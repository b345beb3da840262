import { mean } from "es-toolkit";
import type { CaseResult, Check, Expectation, Failure, FixtureResult } from "../../results/results.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Case } from "../../spec/spec.ts";
import { count, percent, quote, someNames } from "../../support/text.ts";
import { besideLimit } from "../words.ts";

/** Forgives the rounding of a long sum, and nothing that could be a real difference. */
const ROUNDING = 1e-12;

export function judgeCase(
  { id, test, limits }: Case,
  hasher: PlannedHasher,
  { signature, similarities }: Pick<CaseResult, "signature" | "similarities">,
  fixtures: FixtureResult[],
): { result: CaseResult; failures: Failure[] } {
  const figures = {
    mean: mean(similarities),
    min: similarities.reduce((a, b) => Math.min(a, b)),
    max: similarities.reduce((a, b) => Math.max(a, b)),
    matchRate: similarities.filter((value) => value >= hasher.threshold).length / similarities.length,
  };
  const actuals: Record<Expectation, number> = {
    "min-similarity": figures.min,
    "mean-similarity": figures.mean,
    "match-rate": figures.matchRate,
    "max-similarity": figures.max,
  };
  const failures: Failure[] = [];
  const checks = limits.map(({ expect, limit, line }): Check => {
    const actual = actuals[expect];
    const passed = expect === "max-similarity" ? actual <= limit : actual >= limit - ROUNDING;
    const check = { expect, limit, actual, passed };
    if (!passed) {
      const subject = `${quote(hasher.name)} after ${quote(id)}${test === undefined ? "" : ` (${quote(test)})`}`;
      const message = `${subject}: ${explain(check, hasher.threshold, similarities, fixtures)}`;
      failures.push({ kind: "expectation", hasher: hasher.name, case: id, line, message });
    }
    return check;
  });
  const outcome = failures.length > 0 ? "fail" : checks.length > 0 ? "pass" : "ungated";
  return {
    result: {
      id,
      ...(test === undefined ? {} : { test }),
      signature,
      ...(mustDiffer(limits, hasher.threshold) && { mustDiffer: true as const }),
      outcome,
      ...figures,
      checks,
      similarities,
    },
    failures,
  };
}

function explain(
  { expect, limit, actual }: Check,
  threshold: number,
  similarities: number[],
  fixtures: FixtureResult[],
): string {
  const [got, wanted] = besideLimit(actual, limit);
  const sign = expect === "max-similarity" ? -1 : 1;
  const worstFirst = [...similarities.keys()].sort((a, b) => sign * (similarities[a]! - similarities[b]!));
  const names = (keep: (similarity: number) => boolean) =>
    worstFirst.filter((index) => keep(similarities[index]!)).map((index) => fixtures[index]!.path);
  const ofAll = (some: string[]) => `${some.length} of ${count(fixtures.length, "fixture")}`;
  switch (expect) {
    case "min-similarity": {
      const below = names((value) => value < limit);
      return `the lowest similarity is ${got}, expected at least ${wanted}. ${ofAll(below)} fell short: ${someNames(below)}.`;
    }
    case "max-similarity": {
      const above = names((value) => value > limit);
      return `the highest similarity is ${got}, expected at most ${wanted}. ${ofAll(above)} stayed too close: ${someNames(above)}.`;
    }
    case "mean-similarity":
      return `the mean similarity is ${got}, expected at least ${wanted}. Lowest: ${someNames(names((value) => value < limit))}.`;
    case "match-rate": {
      const missed = names((value) => value < threshold);
      return `the match rate is ${got}, expected at least ${wanted}. ${ofAll(missed)} fell below the threshold of ${percent(threshold, 1)}: ${someNames(missed)}.`;
    }
  }
}

/** Whether limits forbid a match. A `max-similarity` above the threshold only says that some bits must change. */
export function mustDiffer(limits: Case["limits"], threshold: number): boolean {
  return limits.some(({ expect, limit }) => expect === "max-similarity" && limit < threshold);
}

/** Each case once, less the edits that the spec wants to change the hash. */
export function meantToMatch(cases: CaseResult[]): CaseResult[] {
  const unique = new Map(cases.map((each) => [each.id, each]));
  for (const each of cases) if (each.mustDiffer) unique.delete(each.id);
  return [...unique.values()];
}
