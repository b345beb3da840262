import type { Coverage } from "../dataset/coverage.ts";
import type { Relations } from "../dataset/dataset.ts";
import type { Measurement } from "../measure/pair-counts.ts";
import type { Acceptable } from "../results/kinds.ts";
import { type Failure, FORMAT, type HasherResult, type Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import type { Environment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { type Contest, compareAll } from "./compare/compare.ts";
import { type Baseline, differences, type StoredRun } from "./compare/earlier-run.ts";
import { judgeHasher } from "./figures/hasher.ts";
import { compatibilityFor, gateOf } from "./gate.ts";
import { assertVersionsDiffer, describeCacheUse } from "./kinds/control.ts";
import { loosenings } from "./kinds/loosened.ts";
import { caseNotices, fixtureNotices } from "./notices.ts";

/** A spec as plain data: all that judging needs of it. */
export type Rulebook = Omit<Spec, "findFixtures">;

export interface BaseHasher extends PlannedHasher {
  /** For today's hasher of the same name, in this comparison. */
  todayEnv?: Environment;
  /** Why the base is refused if it gives just the same hashes as today's hasher. */
  ifSameHashes?: string;
}

/** A base whose hashers are measured in this run, after the spec's own. */
export interface LiveBase {
  source: string;
  spec: Rulebook;
  /** Those that today's spec still has, under their names in it. */
  hashers: BaseHasher[];
  /** `untracked` marks those that did not come from a commit. */
  fixtures: (Baseline["gatedFixtures"][number] & { untracked?: boolean })[];
  coverage: Coverage;
  /** What the verdict must say about the comparison. */
  caveats: string[];
  /** What to do if one of its hashers does not run. */
  advice: string;
}

export interface SnapshotFile {
  /** As the spec gives it. */
  name: string;
  text: string;
  /** With which kind of key, if it is. */
  sealed?: "secret" | "images";
}

/** A `sealed` one is opened before it is judged. */
export type StoredBase = ({ stored: StoredRun } | { sealed: { results: Results } | { snapshot: SnapshotFile } }) & {
  source: string;
  /** Whatever keeps today's own snapshot from being compared also makes it out of date, which is reported instead. */
  isTodaysSnapshot?: boolean;
};

export interface Trial {
  spec: Rulebook;
  relations?: Relations;
  coverage?: Coverage;
  base?: { live: LiveBase } | StoredBase;
  /** Today's, if the spec names one and it exists. */
  snapshot?: SnapshotFile;
  /** Set if a snapshot that this run writes is sealed. Where the spec requires that, an open one is out of date. */
  sealsSnapshot?: "required" | "chosen";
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
  if (base && "sealed" in base) throw new Error("A sealed baseline must be opened before it is judged.");
  const live = base && "live" in base ? base.live : undefined;
  const stored = base && "stored" in base ? base : undefined;
  const baseline = live
    ? judgeBase(trial, live, measurement)
    : stored && { ...stored.stored, source: stored.source, gatedFixtures: stored.stored.fixtures };
  if (live) assertVersionsDiffer(live, baseline!.hashers, hashers);

  const { comparisons, failures: worse } = compareAll(contestsOf(spec, { fixtures, hashers }, baseline), spec);
  const changes = baseline && differences(baseline, { fixtures, hashers, gate });
  const mustPair = baseline && !stored?.isTodaysSnapshot && !accept.includes("loosened");
  if (mustPair && !comparisons.some(({ against }) => against === undefined)) {
    throw new HashproofError(
      `Nothing pairs with the baseline (${baseline.source}): it shares no ${changes!.added.hashers.length === spec.hashers.length ? "hasher's name" : "fixture"} with this run. ` +
        'If it is the right baseline and that is meant, accept "loosened".',
    );
  }
  const found = [
    ...judged.flatMap((each) => each.failures),
    ...worse,
    ...(baseline ? loosenings(baseline.gate, gate, changes!) : []),
  ];
  const isAccepted = ({ kind }: Failure) => accept.some((each) => each === kind);
  const failures = found.filter((failure) => !isAccepted(failure));
  const names = [
    ...spec.hashers.map(({ name }) => quote(name)),
    ...(live?.hashers.map(({ name }) => `the base's ${quote(name)}`) ?? []),
  ];
  const cacheUse = measurement.hashers.flatMap(({ cache }, at) =>
    cache ? describeCacheUse(names[at]!, cache, live !== undefined) : [],
  );
  const caveats = [...(live?.caveats ?? []), ...cacheUse.flatMap((each) => each.caveats)];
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
