// Compares two hashers on the images of a dataset that both have hashed.

import type { MeasuredItem } from "../../measure/measurement.ts";
import type { Retrieval } from "../../measure/retrieval.ts";
import type { SharedImages } from "../../measure/shared-images.ts";
import { isMatch } from "../../metrics/match.ts";
import { type DatasetComparison, LISTED_PAIRS } from "../../results/datasets.ts";
import type { Spec } from "../../spec/spec.ts";
import { withPaths } from "../figures/datasets.ts";
import { estimatesOf, falseMatchesOf } from "../figures/retrieval.ts";
import { compareHashes, requiredCompatibility } from "./compatibility.ts";
import { figureEvidence, storedRecallEvidence, storedRecallOf } from "./dataset-evidence.ts";
import { compareDeclined } from "./declined.ts";
import { decide } from "./evidence.ts";
import { judgeFalseMatches } from "./false-matches.ts";
import { otherSettingsOf } from "./other-side.ts";
import { type Both, mapBoth, type Paired } from "./pairing.ts";

export interface ComparedDataset {
  comparison: DatasetComparison;
  paired: Paired;
}

/** Gives the evidence, and a function that gives the verdicts once the weight of all the run's evidence is known. */
export function gatherDataset(spec: Spec, shared: SharedImages, hashers: Paired["hashers"], items: MeasuredItem[]) {
  const { hasher, against, dataset, ids, symmetric, pairs, hashOf, retrievals } = shared;
  const { tolerance } = spec.regression;
  const originals = mapBoth(hashOf, (hash) => ids.map(hash));
  const paired: Paired = { paths: ids.map((id) => items[id]!.path), groups: ids, hashers, originals, cases: [] };
  const hashes = compareHashes(paired, requiredCompatibility(spec, hashers.after.type, hashers.after), spec.private);

  const estimates = pairs.truePairs > 0 && mapBoth(retrievals, (each, side) => estimatesOf(each, hashers[side]));
  const stored = estimates && hashes.sameLength && storedRecallOf(retrievals.after, hashOf, hashers.after, symmetric);
  const figures = estimates ? figureEvidence(estimates, tolerance) : [];
  // `exact` and `false` leave nothing to look up, and nor do hashes that are already incompatible.
  const looksUp = estimates && stored && typeof hashes.required === "number" && hashes.passed;
  const lookups = looksUp
    ? storedRecallEvidence(
        mapBoth(estimates, ({ recall }) => recall),
        stored,
        tolerance,
      )
    : [];
  const falseMatches =
    pairs.falsePairs > 0 &&
    judgeFalseMatches(mapBoth(retrievals, falseMatchesOf), spec.distinct.gate !== undefined, hashes.changed > 0);

  const decideWith = (totalWeight: number): ComparedDataset => {
    const lookedUp = lookups.map((each) => decide(each, totalWeight, tolerance));
    // More copies also match when all images do. That is a collapse, not an improvement.
    const collapsing = falseMatches && falseMatches.verdict === "worse";
    const changes = figures
      .map((each) => decide(each, totalWeight, tolerance))
      .map((each) => (collapsing && each.verdict === "better" ? { ...each, verdict: "unclear" as const } : each));
    const passed = hashes.passed && lookedUp.every(({ verdict }) => verdict !== "worse");
    const comparison = {
      hasher,
      ...(against !== undefined && { against }),
      ...otherSettingsOf(hashers, spec.private ? undefined : spec.hashers.find(({ name }) => name === hasher)),
      dataset,
      images: ids.length,
      ...pairs,
      changes,
      ...(falseMatches && { falseMatches }),
      compatibility: { ...hashes, ...(lookedUp.length > 0 && { lookups: lookedUp }), passed },
      ...compareDeclined(paired, false),
      ...(stored && { storedRecall: stored.value }),
      lost: lostPairs(retrievals, hashers).map((pair) => ({ ...withPaths(pair, items), before: pair.before })),
    };
    return { comparison, paired };
  };
  return { evidence: [...figures, ...lookups], decideWith };
}

function lostPairs({ before, after }: Both<Retrieval>, rules: Paired["hashers"]) {
  return after.truePairs
    .map((pair, at) => ({ ...pair, before: before.truePairs[at]!.similarity }))
    .filter((pair) => isMatch(rules.before, pair.before) && !isMatch(rules.after, pair.similarity))
    .sort((one, other) => one.similarity - one.before - (other.similarity - other.before))
    .slice(0, LISTED_PAIRS);
}
