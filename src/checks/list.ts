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

/** A check fails exactly if it has a failure. Limits that several tests put on one case make one check. */
export function listChecks(results: Figures & Pick<Results, "failures" | "accepted">): Check[] {
  const entries: Check[] = [
    ...[...checkKinds.values()].flatMap(({ kind, list }) =>
      list(results).map(({ outcome = "pass", limit, detail, points, ...id }) => {
        return { ...identify({ kind, ...id }), outcome, limit, detail, points };
      }),
    ),
    ...results.accepted.map((failure) => ({ ...identify(failure), outcome: "accepted" as const })),
    ...results.failures.map((failure) => ({ ...identify(failure), outcome: "fail" as const })),
  ];
  return [...groupBy(entries, checkKey).values()].map((same) => {
    const outcomes = same.map(({ outcome }) => outcome);
    const outcome = outcomes.includes("accepted") && !outcomes.includes("fail") ? "accepted" : worstOutcome(outcomes);
    const [limit, detail] = (["limit", "detail"] as const).map((key) => uniq(same.flatMap((each) => each[key] ?? [])));
    const points = same.flatMap((each) => each.points ?? []);
    return {
      ...omit(same[0]!, ["limit", "detail", "points"]),
      outcome,
      ...(limit!.length > 0 && { limit: limit!.join(", ") }),
      ...(detail!.length > 0 && { detail: detail!.join("; ") }),
      ...(points.length > 0 && { points }),
    };
  });
}
