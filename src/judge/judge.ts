import { HashproofError } from "../errors.ts";
import type { Measurement } from "../measure/assemble.ts";
import type { Coverage } from "../measure/coverage.ts";
import type { Acceptable } from "../results/kinds.ts";
import { type Failure, FORMAT, type HasherResult, type Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Relations } from "../spec/images.ts";
import type { Spec } from "../spec/spec.ts";
import { quote } from "../text.ts";
import { type Baseline, differences } from "./baseline.ts";
import { type Contest, compareAll } from "./compare/compare.ts";
import { compatibilityFor, gateOf } from "./gate.ts";
import { judgeHasher } from "./hasher.ts";
import { loosenings } from "./loosened.ts";
import { caseNotices, fixtureNotices } from "./notices.ts";
import { describeCacheUse } from "./own-code.ts";

/** A spec as plain data: all that judging needs of it. */
export type Rulebook = Omit<Spec, "findFixtures">;

/** A base whose hashers were measured in this run, after the spec's own. */
export interface LiveBase {
  source: string;
  spec: Rulebook;
  /** Those that today's spec still has, under their names in it. */
  hashers: PlannedHasher[];
  fixtures: Baseline["gatedFixtures"];
  coverage: Coverage;
}

export interface Trial {
  spec: Rulebook;
  relations?: Relations;
  coverage?: Coverage;
  base?: { live: LiveBase } | { stored: Results; source: string };
  /** From before the measuring. */
  notices: string[];
}

export function judge(trial: Trial, measurement: Measurement, accept: readonly Acceptable[] = []): Results {
  const { spec, base, notices } = trial;
  const { fixtures } = measurement;
  if (!measurement.hashers[0]!.different && spec.cases.length === 0 && !trial.relations?.pairs.length) {
    throw new HashproofError(
      "Nothing was measured: the spec has no tests, and its fixtures are a single picture. Add a test or another image.",
    );
  }
  const judged = spec.hashers.map((hasher, index) => judgeHasher(trial, hasher, measurement, index));
  const hashers = byName(spec.hashers, judged);
  const gate = gateOf(spec, trial.coverage, embedsIn(hashers));
  const baseline =
    base &&
    ("live" in base
      ? judgeBase(trial, base.live, measurement)
      : { ...base.stored, source: base.source, gatedFixtures: base.stored.fixtures });

  const { comparisons, failures: worse } = compareAll(contestsOf(spec, { fixtures, hashers }, baseline), spec);
  const changes = baseline && differences(baseline, { fixtures, hashers, gate });
  if (baseline && !comparisons.some(({ against }) => against === undefined) && !accept.includes("loosened")) {
    throw new HashproofError(
      `Nothing pairs with the baseline (${baseline.source}): it shares no ${changes!.added.hashers.length === spec.hashers.length ? "hasher's name" : "fixture"} with this run. ` +
        'If it is the right baseline and that is meant, accept "loosened".',
    );
  }
  const found = [
    ...judged.flatMap((each) => each.failures),
    ...worse,
    ...(baseline ? loosenings(baseline.gate, gate, changes!.gone.fixtures) : []),
  ];
  const isAccepted = ({ kind }: Failure) => accept.some((each) => each === kind);
  const failures = found.filter((failure) => !isAccepted(failure));
  const names = [
    ...spec.hashers.map(({ name }) => quote(name)),
    ...(base && "live" in base ? base.live.hashers.map(({ name }) => `the base's ${quote(name)}`) : []),
  ];
  const cacheUse = measurement.hashers.flatMap(({ cache }, at) => (cache ? describeCacheUse(names[at]!, cache) : []));
  const caveats = cacheUse.flatMap((each) => each.caveats);
  return {
    format: FORMAT,
    status: failures.length > 0 ? "fail" : "pass",
    fixtures,
    hashers,
    failures,
    accepted: found.filter(isAccepted),
    notices: [
      ...notices,
      ...cacheUse.flatMap((each) => each.notices),
      ...caseNotices(spec.cases, measurement.idle),
      ...fixtureNotices(
        measurement,
        spec.hashers.map(({ name }) => name),
      ),
    ],
    ...(caveats.length > 0 && { caveats }),
    ...(changes ? { baseline: changes } : {}),
    comparisons,
    gate,
  };
}

function byName(hashers: PlannedHasher[], judged: { result: HasherResult }[]): Results["hashers"] {
  return Object.fromEntries(judged.map(({ result }, index) => [hashers[index]!.name, result]));
}

const embedsIn = (hashers: Results["hashers"]) => (name: string) => hashers[name]?.metric === "cosine";

function judgeBase(
  today: Trial,
  { source, spec, hashers: planned, fixtures: gatedFixtures, coverage }: LiveBase,
  measurement: Measurement,
): Baseline {
  const hashers = byName(
    planned,
    planned.map((hasher, index) => judgeHasher(today, hasher, measurement, today.spec.hashers.length + index)),
  );
  return {
    source,
    fixtures: measurement.fixtures,
    hashers,
    gate: gateOf(spec, coverage, embedsIn(hashers)),
    gatedFixtures,
  };
}

function contestsOf(
  spec: Rulebook,
  { fixtures, hashers }: Pick<Results, "fixtures" | "hashers">,
  baseline: Baseline | undefined,
): Contest[] {
  const siblings = new Map(Object.entries(spec.regression.against ?? {}));
  const earlier = new Map(Object.entries(baseline?.hashers ?? {}));
  return spec.hashers.flatMap((planned) => {
    const { name } = planned;
    const contest = {
      hasher: name,
      after: { fixtures, hasher: hashers[name]! },
      compatible: compatibilityFor(spec, planned, embedsIn(hashers)(name)),
    };
    const [old, against] = [earlier.get(name), siblings.get(name)];
    return [
      ...(old ? [{ ...contest, before: { fixtures: baseline!.fixtures, hasher: old } }] : []),
      ...(against === undefined ? [] : [{ ...contest, against, before: { fixtures, hasher: hashers[against]! } }]),
    ];
  });
}
