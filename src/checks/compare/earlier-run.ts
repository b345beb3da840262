import type { StoredHashes } from "../../metrics/stored.ts";
import type { Anchor } from "../../results/anchor.ts";
import type { BaselineResult, Rule } from "../../results/comparison.ts";
import type { DatabaseFacts, DatabaseResult } from "../../results/databases.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { CaseResult, FixtureResult, HasherResult, Results } from "../../results/results.ts";
import { type Message, textOf } from "../../support/message.ts";
import { sizeOf } from "../figures/size.ts";

/** All that a comparison needs of the earlier hasher. */
export interface EarlierHasher
  extends StoredHashes,
    Pick<HasherResult, "version" | "fingerprint" | "threshold" | "size"> {
  cases: Pick<CaseResult, "id" | "signature" | "similarities">[];
  samples?: HasherResult["samples"];
  declined?: { extra: number; copies: number };
  distinct?: Pick<DistinctResult, "pairs" | "falseMatches" | "rateLowerBound" | "rateUpperBound"> & { max?: number };
  /** Its type and options, if its spec is at hand. */
  settings?: Record<string, unknown>;
  databases?: Record<string, EarlierDatabase>;
}

export type EarlierDatabase = DatabaseFacts & Pick<DatabaseResult, "hitFixtures">;

/** An earlier run, from its results or from a snapshot. */
export interface StoredRun {
  /** What its hashers were run on. */
  fixtures: FixtureResult[];
  hashers: Record<string, EarlierHasher>;
  /** What its own spec enforced. */
  gate: Rule[];
  /** What the datasets of its own spec held. */
  datasets?: Results["datasets"];
  /** By hasher, where they differ from its own scores. */
  anchors?: Record<string, Anchor>;
}

/** What a run is compared with, wherever it came from. */
export interface EarlierRun extends StoredRun {
  source: Message;
  /** The fixtures of its own spec. */
  gatedFixtures: Pick<FixtureResult, "path" | "sha256">[];
}

/** What is new, gone or not comparable. */
export function differences(baseline: EarlierRun, today: StoredRun): BaselineResult {
  const sides = [{ gate: baseline.gate, fixtures: baseline.gatedFixtures }, today].map(({ gate, fixtures }) => ({
    hashers: new Set(gate.flatMap(({ key, hasher }) => (key === "hasher" ? [hasher!] : []))),
    cases: new Set(gate.flatMap((rule) => (rule.key === "case" ? [rule.case!] : []))),
    contents: new Set(fixtures.map(({ sha256 }) => sha256)),
    fixtures,
  }));
  const onlyIn = (side: number) => {
    const [one, other] = [sides[side]!, sides[1 - side]!];
    return {
      hashers: [...one.hashers].filter((name) => !other.hashers.has(name)),
      cases: [...one.cases].filter((id) => !other.cases.has(id)),
      fixtures: one.fixtures.filter(({ sha256 }) => !other.contents.has(sha256)).map(({ path }) => path),
    };
  };
  const signatures = (hashers: EarlierRun["hashers"]) =>
    new Map(Object.values(hashers).flatMap(({ cases }) => cases.map(({ id, signature }) => [id, signature])));
  const before = signatures(baseline.hashers);
  const after = signatures(today.hashers);
  const incomparable = [...after.keys()].filter((id) => before.has(id) && before.get(id) !== after.get(id));
  const sizes = Object.entries(baseline.hashers).map(([hasher, each]) => ({ hasher, ...(each.size ?? sizeOf(each)) }));
  return { source: textOf(baseline.source), added: onlyIn(1), gone: onlyIn(0), incomparable, sizes };
}
