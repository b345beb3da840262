import { EXAMPLES, type Failure } from "../../results/results.ts";
import type { Report } from "../report.ts";
import type { Exhibit, FailureView, HasherView, View } from "./view.ts";

type Evidence = Pick<FailureView, "place" | "evidence">;

export function failuresOf({ failureGroups, partsOf }: Report, hashers: HasherView[]): View["failures"] {
  const finders = new Map(hashers.map((hasher) => [hasher.name, evidenceIn(hasher)]));
  const viewOf = (each: Failure): FailureView => {
    const { examples, ...failure } = each;
    const { place, evidence } = finders.get(each.hasher!)?.(each) ?? { place: { section: "changes" }, evidence: [] };
    return { ...failure, message: partsOf(failure.message), place, evidence: evidence.slice(0, EXAMPLES) };
  };
  return failureGroups.map((group) => ({ ...group, failures: group.failures.map(viewOf) }));
}

/** Finds where on the page a failure of this hasher is to be seen, and the images that show it. */
function evidenceIn({ name: hasher, cells, listed, distinct }: HasherView): (failure: Failure) => Evidence {
  const cellsById = new Map(cells.map((cell) => [cell.case, cell]));
  const pairsByCheck = new Map(listed.map((pair) => [pair.check, pair]));
  const closest = distinct?.closest ?? [];
  return ({ kind, case: id, check, examples = [] }) => {
    const own = examples.map(({ path, case: edit, ...scores }): Exhibit => {
      if (edit === undefined) return { shots: [{ path }] };
      return { shots: [{ path }, { path, case: edit }], ...scores, apart: cellsById.get(edit)?.mustDiffer };
    });
    const ownOr = (others: Exhibit[]) => (own.length > 0 ? own : others);
    const [cell, pair] = [cellsById.get(id!), pairsByCheck.get(check!)];
    if (cell) return { place: { hasher, case: cell.case }, evidence: ownOr(cell.worst) };
    if (kind === "control") return { place: { hasher, section: "distinct" }, evidence: own };
    if (kind === "loosened" || kind === "compatibility")
      return { place: { hasher, section: "changes" }, evidence: own };
    // Where no copy fell, it was the different images that rose.
    if (kind === "regression") return { place: { hasher, section: "changes" }, evidence: ownOr(closest) };
    if (pair) return { place: { hasher, section: "pairs" }, evidence: [pair] };
    if (check === "max-misidentified")
      return { place: { hasher, section: "pairs" }, evidence: distinct?.misidentified ?? [] };
    return { place: { hasher, section: kind === "distinct" ? "pairs" : "distinct" }, evidence: closest };
  };
}
