// Puts a draw's hashes through the product's own counts and checks.

import { dirname } from "node:path";
import { type Baseline, noBaseline } from "../../src/baseline/baseline.ts";
import { checkCounts } from "../../src/commands/steps/check.ts";
import { groupItems } from "../../src/dataset/groups.ts";
import { countsOf, pairTasks } from "../../src/measure/counts.ts";
import type { Measurement } from "../../src/measure/measurement.ts";
import { similarity } from "../../src/metrics/hash.ts";
import { countPairs } from "../../src/metrics/pairs.ts";
import type { Results } from "../../src/results/results.ts";
import { type Change, changesHashes } from "./change.ts";
import type { Draw } from "./draw.ts";
import { type Form, specOf } from "./spec.ts";

/** `stored` is the base's results, as a stored baseline. */
export function check(draw: Draw, change: Change, form: Form, stored?: Results): Results {
  const spec = specOf(form, change.thresholds?.[form]);
  const hashes = draw.hashes(change, form).map(([original, ...copies]) => ({
    original: original!,
    similarities: copies.map((copy) => similarity(original!, copy)),
    copies,
  }));
  const fingerprint = changesHashes(change) ? change.name : "base";
  const measurement: Measurement = {
    hashers: [{ ...spec.hashers[0]!, fingerprint, hashes: new Map(hashes.entries()) }],
    cases: spec.cases.map(({ id }) => ({ id, signature: "" })),
    items: draw.paths.map((path, id) => ({
      id,
      role: "fixture",
      path,
      category: dirname(path),
      sha256: path,
      pixels: path,
      unchangedBy: [],
    })),
  };
  const grouping = groupItems(measurement.items, []);
  const counts = countsOf(measurement, grouping, pairTasks(measurement, grouping).map(countPairs));
  const plan = { spec, relations: { same: [], pairs: [] }, notices: [] };
  const baseline: Baseline = stored ? { kind: "stored", run: stored, source: [] } : noBaseline();
  return checkCounts(plan, baseline, counts, {
    accept: change.acceptsCompatibility ? ["compatibility"] : [],
    keys: [],
  });
}
