import { sumBy } from "es-toolkit";
import type { Counts } from "../../measure/counts.ts";
import type { SharedImages } from "../../measure/shared-images.ts";
import { earlierComparers } from "../../metrics/comparers.ts";
import type { Change, Comparison } from "../../results/comparison.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { compareHashes, requiredCompatibility } from "./compatibility.ts";
import { compareCurves } from "./curves.ts";
import { type ComparedDataset, gatherDataset } from "./datasets.ts";
import { compareDeclined } from "./declined.ts";
import type { StoredRun } from "./earlier-run.ts";
import { decide, type Evidence, MIN_FIXTURES } from "./evidence.ts";
import { compareFalseMatches } from "./false-matches.ts";
import { lookupEvidence } from "./lookups.ts";
import { lostCopies } from "./lost-copies.ts";
import { otherSideOf } from "./other-side.ts";
import { differentOnly, hashedOnly, type Paired, pairUp, type Sides } from "./pairing.ts";
import { rankingEvidence } from "./ranking.ts";
import { robustnessEvidence } from "./robustness.ts";
import { separationEvidence } from "./separation.ts";
import { spreadEvidence } from "./spread.ts";

/** Each comparison, with the hashes and scores of both sides. */
export interface Compared {
  compared: { comparison: Comparison; paired: Paired }[];
  comparedDatasets: ComparedDataset[];
}

/**
 * Compares each hasher with the earlier run's hasher of the same name, and with the one that `regression.against` names.
 * All comparisons are decided together, because they share one budget of false alarms.
 */
export function compareAll(
  spec: Spec,
  { fixtures, hashers }: Pick<Results, "fixtures" | "hashers">,
  counts: Counts,
  earlier?: StoredRun,
  sharedImages: SharedImages[] = [],
): Compared {
  const siblings = new Map(Object.entries(spec.regression.against ?? {}));
  const earlierHashers = new Map(Object.entries(earlier?.hashers ?? {}));
  const countsFor = (name: string) => counts.hashers.find((each) => each.name === name && !each.side)!;
  const gathered = spec.hashers
    .flatMap(({ name }) => {
      const [old, against] = [earlierHashers.get(name), siblings.get(name)];
      const own = countsFor(name);
      const after = { fixtures, hasher: hashers[name]!, cases: own.cases, comparers: own.comparers };
      const pairWith = (before: Sides["before"]) => ({ hasher: name, paired: pairUp({ before, after }) });
      return [
        ...(old
          ? [pairWith({ fixtures: earlier!.fixtures, hasher: old, comparers: earlierComparers(counts.hashers, own) })]
          : []),
        ...(against === undefined
          ? []
          : [
              {
                ...pairWith({ fixtures, hasher: hashers[against]!, comparers: countsFor(against).comparers }),
                against,
              },
            ]),
      ];
    })
    .filter(({ paired }) => paired.paths.length > 0)
    .map((each) => ({ ...each, evidence: gatherEvidence(each.paired, spec) }));
  const ofDatasets = sharedImages.map((shared) => {
    const before = shared.against === undefined ? earlierHashers.get(shared.hasher)! : hashers[shared.against]!;
    return gatherDataset(spec, shared, { before, after: hashers[shared.hasher]! }, counts.items);
  });
  const allEvidence = [...gathered.map(({ evidence }) => evidence.all), ...ofDatasets.map(({ evidence }) => evidence)];
  const totalWeight = sumBy(allEvidence.flat(), ({ weight }) => weight);
  const compared = gathered.map(({ paired, evidence, ...names }) => ({
    paired,
    comparison: { ...names, ...decideComparison(names.hasher, paired, evidence, totalWeight, spec) },
  }));
  return { compared, comparedDatasets: ofDatasets.map(({ decideWith }) => decideWith(totalWeight)) };
}

function gatherEvidence(paired: Paired, spec: Spec) {
  const { distinct, regression } = spec;
  const { after } = paired.hashers;
  const compatibility = compareHashes(paired, requiredCompatibility(spec, after.type, after), spec.private);
  // `exact` and `false` leave nothing to look up, and nor do originals that are already incompatible.
  const lookups =
    typeof compatibility.required === "number" && compatibility.passed
      ? lookupEvidence(paired, regression.tolerance)
      : [];
  const different = differentOnly(hashedOnly(paired));
  const { overall, cases } = robustnessEvidence(paired, regression.tolerance);
  const ranking = rankingEvidence(different, distinct, regression.tolerance);
  const gap = separationEvidence(different);
  const spread = compatibility.changed > 0 && distinct.gate ? spreadEvidence(different) : undefined;
  const all = [
    ...(spread ? [spread] : []),
    ...ranking,
    ...overall,
    ...[...cases, ...lookups, ...(gap ? [gap] : [])].flatMap((each) => each.evidence),
  ];
  return { overall: [...overall, ...ranking], cases, gap, spread, compatibility, lookups, all };
}

function decideComparison(
  name: string,
  paired: Paired,
  { gap, ...evidence }: ReturnType<typeof gatherEvidence>,
  totalWeight: number,
  spec: Spec,
): Omit<Comparison, "hasher"> {
  const { tolerance } = spec.regression;
  const { before, after } = paired.hashers;
  const separation = gap && decide(gap.evidence, totalWeight, tolerance);
  if (separation?.verdict === "worse" && !gap?.differentRose) separation.verdict = "unclear";
  const lookups = evidence.lookups.map((each) => ({
    ...(each.id !== undefined && { case: each.id }),
    ...decide(each.evidence, totalWeight, tolerance),
  }));
  const passed = evidence.compatibility.passed && lookups.every(({ verdict }) => verdict !== "worse");
  const compatibility = { ...evidence.compatibility, ...(lookups.length > 0 && { lookups }), passed };
  const falseMatches = compareFalseMatches(paired, compatibility.changed, spec.distinct.gate !== undefined);
  const spread = evidence.spread && decide(evidence.spread, totalWeight, tolerance);
  // Copies also come closer when all images do. That is a collapse, not an improvement.
  const collapsing =
    after.controls === "fail" ||
    falseMatches?.verdict === "worse" ||
    spread?.verdict === "worse" ||
    (gap?.differentRose && separation && separation.after < separation.before - tolerance) ||
    (after.distinct?.outcome === "fail" && after.distinct.falseMatches > (before.distinct?.falseMatches ?? 0));
  const changeOf = (each: Evidence): Change => {
    const change = decide(each, totalWeight, tolerance);
    return collapsing && change.verdict === "better" ? { ...change, verdict: "unclear" } : change;
  };
  const lost = lostCopies(paired, tolerance);
  const cases = evidence.cases.map(({ id, evidence: figures }) => ({
    id,
    changes: [...figures.map(changeOf), lost.get(id) ?? []].flat(),
  }));
  return {
    ...otherSideOf(paired, spec.private ? undefined : spec.hashers.find((each) => each.name === name)),
    fixtures: paired.paths.length,
    tested: paired.paths.length >= MIN_FIXTURES,
    tolerance,
    compatibility,
    ...compareDeclined(paired, true),
    ...(separation && { separation }),
    ...(spread && { spread }),
    ...(falseMatches && { falseMatches }),
    overall: evidence.overall.map(changeOf),
    cases,
    curves: compareCurves(paired, cases),
  };
}
