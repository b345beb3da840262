import { sum } from "es-toolkit";
import type { Change, Comparison } from "../../results/comparison.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { compareHashes, requiredCompatibility } from "./compatibility.ts";
import { compareCurves } from "./curves.ts";
import type { StoredRun } from "./earlier-run.ts";
import { decide, type Evidence, MIN_FIXTURES } from "./evidence.ts";
import { compareFalseMatches } from "./false-matches.ts";
import { differentOnly, type Paired, pairUp, type Sides } from "./pairing.ts";
import { rankingEvidence } from "./ranking.ts";
import { robustnessEvidence } from "./robustness.ts";
import { separationEvidence } from "./separation.ts";
/**
 * Compares each hasher with the earlier run's hasher of the same name, and with the one that `regression.against` names.
 * All comparisons are decided together, because they share one budget of false alarms.
 */
export function compareAll(
  spec: Spec,
  { fixtures, hashers }: Pick<Results, "fixtures" | "hashers">,
  earlier?: StoredRun,
): { comparison: Comparison; paired: Paired }[] {
  const siblings = new Map(Object.entries(spec.regression.against ?? {}));
  const earlierHashers = new Map(Object.entries(earlier?.hashers ?? {}));
  const gathered = spec.hashers
    .flatMap(({ name }) => {
      const [old, against] = [earlierHashers.get(name), siblings.get(name)];
      const after = { fixtures, hasher: hashers[name]! };
      const pairWith = (before: Sides["before"]) => ({ hasher: name, paired: pairUp({ before, after }) });
      return [
        ...(old ? [pairWith({ fixtures: earlier!.fixtures, hasher: old })] : []),
        ...(against === undefined ? [] : [{ ...pairWith({ fixtures, hasher: hashers[against]! }), against }]),
      ];
    })
    .filter(({ paired }) => paired.paths.length > 0)
    .map((each) => ({ ...each, evidence: gatherEvidence(each.paired, spec) }));
  const totalWeight = sum(gathered.flatMap(({ evidence }) => evidence.all.map(({ weight }) => weight)));
  return gathered.map(({ paired, evidence, ...names }) => ({
    paired,
    comparison: { ...names, ...decideComparison(paired, evidence, totalWeight, spec) },
  }));
}

function gatherEvidence(paired: Paired, { distinct, regression }: Spec) {
  const different = differentOnly(paired);
  const { overall, cases } = robustnessEvidence(paired);
  const ranking = rankingEvidence(different, distinct, regression.tolerance);
  const gap = separationEvidence(different);
  const all = [...ranking, ...overall, ...cases.flatMap(({ evidence }) => evidence), ...(gap ? [gap.evidence] : [])];
  return { overall: [...overall, ...ranking], cases, gap, all };
}

function decideComparison(
  paired: Paired,
  { gap, ...evidence }: ReturnType<typeof gatherEvidence>,
  totalWeight: number,
  spec: Spec,
): Omit<Comparison, "hasher"> {
  const { tolerance } = spec.regression;
  const { before, after } = paired.hashers;
  const separation = gap && decide(gap.evidence, totalWeight, tolerance);
  if (separation?.verdict === "worse" && !gap?.differentRose) separation.verdict = "unclear";
  const compatibility = compareHashes(paired, requiredCompatibility(spec, after.type, after));
  const falseMatches = compareFalseMatches(paired, compatibility.changed, spec.distinct.gate !== undefined);
  // Copies also come closer when all images do. That is a collapse, not an improvement.
  const collapsing =
    after.controls === "fail" ||
    falseMatches?.verdict === "worse" ||
    (gap?.differentRose && separation && separation.after < separation.before - tolerance) ||
    (after.distinct?.outcome === "fail" && after.distinct.falseMatches > (before.distinct?.falseMatches ?? 0));
  const changeOf = (each: Evidence): Change => {
    const change = decide(each, totalWeight, tolerance);
    return collapsing && change.verdict === "better" ? { ...change, verdict: "unclear" } : change;
  };
  const cases = evidence.cases.map((each) => ({ id: each.id, changes: each.evidence.map(changeOf) }));
  return {
    ...(before.version !== undefined && { baseVersion: before.version }),
    fixtures: paired.paths.length,
    tested: paired.paths.length >= MIN_FIXTURES,
    tolerance,
    compatibility,
    ...(separation && { separation }),
    ...(falseMatches && { falseMatches }),
    overall: evidence.overall.map(changeOf),
    cases,
    curves: compareCurves(paired, cases),
  };
}
