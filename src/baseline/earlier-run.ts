import { zip } from "es-toolkit";
import type { EarlierRun } from "../checks/compare/earlier-run.ts";
import { settingsOf } from "../checks/compare/other-side.ts";
import type { CheckPlan } from "../checks/evaluate.ts";
import { figuresOfSide } from "../checks/figures/hasher.ts";
import { gateOf } from "../checks/gate.ts";
import type { Counts, HasherCounts } from "../measure/counts.ts";
import { sameAnswer } from "../metrics/hash.ts";
import { mapValues } from "../support/collections.ts";
import { HashproofError } from "../support/errors.ts";
import { asName, message } from "../support/message.ts";
import type { Baseline } from "./baseline.ts";

/** How much a similarity can differ between two runs of one model on one machine. */
const ROUNDING = 1e-4;

/** Converts a baseline to the form that the checks take. A live base's figures come from this run's `counts`. */
export function earlierRunOf(baseline: Baseline, plan: CheckPlan, counts: Counts): EarlierRun | undefined {
  if (baseline.kind === "none") return undefined;
  if (baseline.kind === "sealed") throw new Error("A sealed baseline must be unsealed before it is compared.");
  const { source } = baseline;
  if (baseline.kind === "stored") return { ...baseline.run, source, gatedFixtures: baseline.run.fixtures };
  for (const { name, ifSameHashes } of baseline.hashers) {
    if (ifSameHashes && bothSidesAgree(name, counts))
      throw new HashproofError(message`Cannot take the base from ${source}: hasher ${asName(name)} ${ifSameHashes}`);
  }
  const figures = figuresOfSide(plan, counts, "base");
  const gate = gateOf(baseline.spec, baseline.coverage, figures);
  const hashers = mapValues(figures, (hasher, name) => {
    const planned = baseline.spec.hashers.find((each) => each.name === name);
    return { ...hasher, settings: planned && settingsOf(planned) };
  });
  return {
    source,
    fixtures: counts.fixtures,
    hashers,
    gate,
    datasets: baseline.datasets,
    gatedFixtures: baseline.fixtures,
  };
}

/** If a new version and its base agree on every hash, the hasher has in fact been compared with itself. */
function bothSidesAgree(name: string, { hashers, items }: Counts): boolean {
  const [one, other] = hashers.filter((hasher) => hasher.name === name) as [HasherCounts, HasherCounts];
  const scoresOf = ({ cases }: HasherCounts) => [...cases.values()].flatMap(({ similarities }) => similarities);
  return (
    items
      .filter(({ role }) => role !== "extra" && role !== "listed")
      .every(({ id }) => sameAnswer(one.originals[id]!, other.originals[id]!)) &&
    !zip(scoresOf(one), scoresOf(other)).some(([a, b]) => Math.abs(a - b) > ROUNDING)
  );
}
