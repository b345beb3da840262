// Which hashers a run times. One that has not changed costs the run nothing.

import { xor } from "es-toolkit";
import type { Baseline } from "../../baseline/baseline.ts";
import type { MeasuredHasher, Measurement } from "../../measure/measurement.ts";
import { sameAnswer } from "../../metrics/hash.ts";
import { hashersToRun } from "../../spec/combinations.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Spec } from "../../spec/spec.ts";

/** One hasher, or the members of a combination, whose times add up. */
export interface TimedSide {
  spec: Pick<Spec, "decode" | "maxSize">;
  parts: { setup: PlannedHasher; measured?: MeasuredHasher }[];
}

export interface TimedPair {
  names: { hasher: string; against?: string };
  before: TimedSide;
  after: TimedSide;
}

/** Each changed hasher with the base's, and the pairs of `regression.against` unless the baseline already has both. */
export function pairsToTime(spec: Spec, baseline: Baseline, { hashers }: Measurement): TimedPair[] {
  const live = baseline.kind === "live" ? baseline : undefined;
  const measuredAs = (name: string, side?: "base") => hashers.find((each) => each.name === name && each.side === side);
  const baseOf = (name: string) => live?.hashers.find((each) => each.name === name);
  const sideOf = (name: string, all: PlannedHasher[], spec: TimedSide["spec"]): TimedSide => ({
    spec,
    parts: hashersToRun(name, all).map((setup) => ({ setup, measured: measuredAs(setup.name, setup.side) })),
  });
  const current = spec.hashers.map((hasher) => ({ ...hasher, env: baseOf(hasher.name)?.todayEnv }));
  const todays = (name: string) => sideOf(name, current, spec);
  const namesRun = (name: string, all: PlannedHasher[]) => hashersToRun(name, all).map((each) => each.name);

  const partHasChanged = (name: string) => {
    const [today, base] = [measuredAs(name)!, baseOf(name)];
    if (!base) return baseline.kind !== "stored" || baseline.run.hashers[name]?.fingerprint !== today.fingerprint;
    const before = measuredAs(name, "base");
    return !before || base.mayDiffer || differ(before, today) || spec.maxSize !== live!.spec.maxSize;
  };
  const hasChanged = (name: string) => {
    const [now, before] = [namesRun(name, current), live && namesRun(name, live.hashers)];
    return (before && xor(before, now).length > 0) || now.some(partHasChanged);
  };

  const withBase = current
    .filter(({ name }) => baseOf(name) && hasChanged(name))
    .map(({ name }) => ({
      names: { hasher: name },
      before: sideOf(name, live!.hashers, live!.spec),
      after: todays(name),
    }));
  const withOthers = Object.entries(spec.regression.against ?? {})
    .filter((names) => spec.regression["max-slowdown"] !== undefined || names.some(hasChanged))
    .map(([hasher, against]) => ({ names: { hasher, against }, before: todays(against), after: todays(hasher) }));
  return [...withBase, ...withOthers];
}

function differ(one: MeasuredHasher, other: MeasuredHasher): boolean {
  if (one.fingerprint !== other.fingerprint) return true;
  // Only the user's own code, which has controls, can give other hashes with the same fingerprint.
  if (!other.controls) return false;
  return [...one.hashes].some(([id, { original }]) => !sameAnswer(original, other.hashes.get(id)!.original));
}
