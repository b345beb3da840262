// From counts to results, in two steps: compute the figures, and apply every kind of check to them.

import { partition } from "es-toolkit";
import type { Coverage } from "../dataset/coverage.ts";
import type { Relations } from "../dataset/dataset.ts";
import type { Counts } from "../measure/counts.ts";
import type { SharedImages } from "../measure/shared-images.ts";
import { FORMAT, type Results } from "../results/results.ts";
import type { Spec } from "../spec/spec.ts";
import { HashproofError } from "../support/errors.ts";
import { type Message, textOf } from "../support/message.ts";
import { compareWithAnchors } from "./compare/anchor.ts";
import { compareAll } from "./compare/compare.ts";
import { withDatabaseComparisons } from "./compare/databases.ts";
import { differences, type EarlierRun } from "./compare/earlier-run.ts";
import { timingsField } from "./compare/timings.ts";
import { disclosureNotice, outdatedCaveat, searchedLists } from "./database-words.ts";
import type { CheckInput, Figures } from "./define.ts";
import { figuresOfSide } from "./figures/hasher.ts";
import { gateOf } from "./gate.ts";
import { hasherNotices } from "./hasher-notices.ts";
import { checkKinds } from "./index.ts";
import { listChecks } from "./list.ts";
import { cacheCaveats, noticesOf } from "./notices.ts";

/** What a run's checks need to know about its spec. */
export interface CheckPlan {
  spec: Spec;
  relations: Relations;
  coverage?: Coverage;
}

/** Computes the figures of today's hashers, and compares them with the earlier run's and with each other. */
export function computeFigures(
  plan: CheckPlan,
  counts: Counts,
  earlier?: EarlierRun,
  shared?: SharedImages[],
): CheckInput {
  const { spec, relations, coverage } = plan;
  const { fixtures, datasets } = counts;
  const hasTests = spec.cases.length + relations.pairs.length + spec.databases.length > 0;
  if (!counts.hashers[0]!.different && !hasTests && !datasets) {
    throw new HashproofError(
      "Nothing was measured: the spec has no tests, and its fixtures are a single picture. Add a test or another image.",
    );
  }
  const hashers = figuresOfSide(plan, counts, undefined);
  const today = { fixtures, ...(datasets && { datasets }), hashers, gate: gateOf(spec, coverage, hashers) };
  const { compared, comparedDatasets } = compareAll(spec, today, counts, earlier, shared);
  const comparisons = compared.map(({ comparison }) => comparison);
  const figures = {
    ...today,
    ...(earlier && {
      baseline: differences(earlier, today),
      hashers: withDatabaseComparisons({ ...today, comparisons }, earlier),
    }),
    comparisons,
    ...(comparedDatasets.length > 0 && { datasetComparisons: comparedDatasets.map(({ comparison }) => comparison) }),
    ...(earlier && compareWithAnchors({ ...today, comparisons }, earlier)),
    ...timingsField(spec, counts, earlier),
  };
  return {
    spec,
    relations,
    counts,
    figures,
    compared,
    comparedDatasets,
    earlierGate: earlier?.gate,
    earlierDatasets: earlier?.datasets,
    baselineSource: earlier?.source,
  };
}

/** `remarks` are the notices and caveats that planning and the baseline gave. */
export function applyChecks(
  input: CheckInput,
  accept: readonly string[],
  remarks: { notices: Message[]; caveats: Message[]; source?: Message },
): Results {
  const { spec, counts, figures } = input;
  const findings = [...checkKinds.values()].flatMap(({ kind, findFailures }) =>
    findFailures(input).map((finding) => ({ kind, ...finding })),
  );
  const [accepted, failures] = partition(
    findings.map((finding) => ({ ...finding, message: textOf(finding.message) })),
    ({ kind }) => accept.includes(kind),
  );
  const notices = [
    ...remarks.notices,
    ...noticesOf(spec, counts),
    ...Object.entries(figures.hashers).flatMap(([name, hasher]) => hasherNotices(name, hasher)),
    ...(spec.private ? [] : searchedLists(figures).flatMap(disclosureNotice)),
  ];
  const caveats = [...remarks.caveats, ...cacheCaveats(counts), ...searchedLists(figures).flatMap(outdatedCaveat)];
  const messages = [...findings.map((finding) => finding.message), ...notices, ...caveats, remarks.source ?? []];
  return {
    format: FORMAT,
    status: failures.length > 0 ? "fail" : "pass",
    ...figures,
    checks: listChecks({ ...figures, failures, accepted }),
    failures,
    accepted,
    notices: notices.map(textOf),
    ...(caveats.length > 0 && { caveats: caveats.map(textOf) }),
    messages: messages.filter((parts) => parts.some((part) => typeof part !== "string")),
    pixels: { decode: spec.decode, ...(spec.maxSize && { maxSize: spec.maxSize }), seed: spec.seed },
  };
}

/** A baseline with which nothing pairs would let every change pass. */
export function assertBaselineOverlaps({
  baseline,
  comparisons,
  datasetComparisons = [],
  hashers,
  fixtures,
}: Figures): void {
  if (!baseline || [...comparisons, ...datasetComparisons].some(({ against }) => against === undefined)) return;
  const lacking =
    baseline.added.hashers.length === Object.keys(hashers).length
      ? "hasher's name"
      : fixtures.length > 0
        ? "fixture"
        : "image";
  throw new HashproofError(
    `Nothing pairs with the baseline (${baseline.source}): it shares no ${lacking} with this run. ` +
      'If it is the right baseline and that is meant, accept "loosened".',
  );
}
