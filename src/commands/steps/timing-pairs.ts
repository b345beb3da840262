// Which hashers a run times. One that has not changed costs the run nothing.

import type { Baseline, LiveBaseline } from "../../baseline/baseline.ts";
import type { MeasuredHasher, Measurement } from "../../measure/measurement.ts";
import { sameAnswer } from "../../metrics/hash.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Spec } from "../../spec/spec.ts";

/** A hasher as the run measured it. */
export interface TimedSide {
  setup: PlannedHasher;
  spec: Pick<Spec, "decode" | "maxSize">;
  measured?: MeasuredHasher;
}

export interface TimedPair {
  names: { hasher: string; against?: string };
  before: TimedSide;
  after: TimedSide;
}

/**
 * Each changed hasher with the base's, and the pairs of `regression.against` unless the baseline already has both.
 * A combination is not measured itself, and its members are timed in its place.
 */
export function pairsToTime(spec: Spec, baseline: Baseline, { hashers }: Measurement): TimedPair[] {
  const live = baseline.kind === "live" ? baseline : undefined;
  const measuredAs = (name: string, side?: "base") => hashers.find((each) => each.name === name && each.side === side);
  const baseOf = (name: string) => live?.hashers.find((each) => each.name === name);
  const todays = (name: string): TimedSide => ({
    setup: { ...spec.hashers.find((each) => each.name === name)!, env: baseOf(name)?.todayEnv },
    spec,
    measured: measuredAs(name),
  });
  const hasChanged = (name: string) => {
    const [today, base] = [measuredAs(name)!, baseOf(name)];
    if (base) return base.mayDiffer || differ(measuredAs(name, "base")!, today) || shrinksOtherwise(spec, live!);
    return baseline.kind !== "stored" || baseline.run.hashers[name]?.fingerprint !== today.fingerprint;
  };

  const withBase = (live?.hashers ?? [])
    .filter(({ name }) => measuredAs(name) && measuredAs(name, "base") && hasChanged(name))
    .map((setup) => ({
      names: { hasher: setup.name },
      before: { setup, spec: live!.spec, measured: measuredAs(setup.name, "base") },
      after: todays(setup.name),
    }));
  const withOthers = Object.entries(spec.regression.against ?? {})
    .filter((names) => names.every((name) => measuredAs(name)))
    .filter((names) => spec.regression["max-slowdown"] !== undefined || names.some(hasChanged))
    .map(([hasher, against]) => ({ names: { hasher, against }, before: todays(against), after: todays(hasher) }));
  return [...withBase, ...withOthers];
}

const shrinksOtherwise = (spec: Spec, base: LiveBaseline) => spec.maxSize !== base.spec.maxSize;

function differ(one: MeasuredHasher, other: MeasuredHasher): boolean {
  if (one.fingerprint !== other.fingerprint) return true;
  // Only the user's own code, which has controls, can give other hashes with the same fingerprint.
  if (!other.controls) return false;
  return [...one.hashes].some(([id, { original }]) => !sameAnswer(original, other.hashes.get(id)!.original));
}
