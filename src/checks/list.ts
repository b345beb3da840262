// The one list of a run's checks, which `results.json` stores and every report shows.

import { omit, uniq } from "es-toolkit";
import { CHECK_OUTCOMES, type Check, type CheckOutcome } from "../results/checks.ts";
import type { Results } from "../results/results.ts";
import { groupBy } from "../support/collections.ts";
import type { CheckId, Figures } from "./define.ts";
import { checkKinds } from "./index.ts";

export function worstOutcome(outcomes: CheckOutcome[]): CheckOutcome {
  return CHECK_OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? "ungated";
}

/** The check that a failure belongs to. */
export function identify({ kind, hasher, case: id, check }: CheckId & { kind: string }) {
  const caseName = kind === "expectation" ? id : id && `${kind}: ${id}`;
  return {
    kind,
    ...(hasher !== undefined && !checkKinds.get(kind)?.ofWholeRun && { hasher }),
    name: check ?? caseName ?? kind,
    ...(check === undefined && id !== undefined && { case: id }),
  };
}

export const checkKey = ({ kind, hasher, name }: Pick<Check, "kind" | "hasher" | "name">) =>
  JSON.stringify([kind, hasher, name]);

/** A check with a failure fails. All the limits on one case make one check. The list is in the order of the hashers. */
export function listChecks(results: Figures & Pick<Results, "failures" | "accepted">): Check[] {
  const listed = [...checkKinds.values()].flatMap(({ kind, list }) => list(results).map((each) => ({ kind, ...each })));
  const entries: Check[] = [
    ...listed.map(({ outcome = "pass", limit, detail, ...id }) => ({ ...identify(id), outcome, limit, detail })),
    ...results.accepted.map((failure) => ({ ...identify(failure), outcome: "accepted" as const })),
    ...results.failures.map((failure) => ({ ...identify(failure), outcome: "fail" as const })),
  ];
  const checks = [...groupBy(entries, checkKey).values()].map((same): Check => {
    const outcomes = same.map(({ outcome }) => outcome);
    const outcome = outcomes.includes("accepted") && !outcomes.includes("fail") ? "accepted" : worstOutcome(outcomes);
    const joined = (key: "limit" | "detail") => uniq(same.flatMap((each) => each[key] ?? [])).join(", ");
    const [limit, detail] = [joined("limit"), joined("detail")];
    return { ...omit(same[0]!, ["limit", "detail"]), outcome, ...(limit && { limit }), ...(detail && { detail }) };
  });
  const names = [...Object.keys(results.hashers), undefined];
  return checks.sort((a, b) => names.indexOf(a.hasher) - names.indexOf(b.hasher));
}
