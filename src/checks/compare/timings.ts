import { hashers as types } from "../../hashers/index.ts";
import type { Counts } from "../../measure/counts.ts";
import type { Timing } from "../../results/cost.ts";
import { hashersToRun } from "../../spec/combinations.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Figures } from "../define.ts";
import type { StoredRun } from "./earlier-run.ts";

/** The timings that were measured. Under `max-slowdown`, every other comparison also gets one, which says why it has none. */
export function timingsField(spec: Spec, counts: Counts, earlier?: StoredRun): Pick<Figures, "timings"> {
  const { timings: measured = [] } = counts;
  const isGated = spec.regression["max-slowdown"] !== undefined;
  const untimed = counts.hashers.flatMap(({ name, side, fingerprint }): Timing[] => {
    const isTimed = measured.some(({ hasher, against }) => hasher === name && against === undefined);
    if (!isGated || side || isTimed || !earlier || !Object.hasOwn(earlier.hashers, name)) return [];
    if (counts.hashers.some((each) => each.name === name && each.side)) return [{ hasher: name, untimed: "unchanged" }];
    // A fingerprint does not cover what the user's own code imports.
    const hasOwnCode = hashersToRun(name, spec.hashers).some(({ type }) => types.get(type)!.ownCode);
    const isSame = !hasOwnCode && earlier.hashers[name]!.fingerprint === fingerprint;
    return [{ hasher: name, untimed: isSame ? "same-fingerprint" : "stored" }];
  });
  const timings = [...measured, ...untimed];
  return timings.length > 0 ? { timings } : {};
}
