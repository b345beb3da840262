import { EXAMPLES, type Failure } from "../../results/results.ts";
import type { Report } from "../report.ts";
import type { Example, FailureView, HasherView, SectionId, View } from "./view.ts";

type Evidence = Pick<FailureView, "target" | "evidence">;

export function failuresOf({ failureGroups, partsOf }: Report, hashers: HasherView[]): View["failures"] {
  const finders = new Map(hashers.map((hasher) => [hasher.name, evidenceIn(hasher)]));
  const viewOf = (each: Failure): FailureView => {
    const { examples, ...failure } = each;
    const { target, evidence } = finders.get(each.hasher!)?.(each) ?? { target: { section: "changes" }, evidence: [] };
    return { ...failure, message: partsOf(failure.message), target, evidence: evidence.slice(0, EXAMPLES) };
  };
  return failureGroups.map((group) => ({ ...group, failures: group.failures.map(viewOf) }));
}

/** Returns a function that finds, for a failure of this hasher, where its link leads and which images illustrate it. */
function evidenceIn({ name: hasher, cells, listed, distinct }: HasherView): (failure: Failure) => Evidence {
  const cellsById = new Map(cells.map((cell) => [cell.case, cell]));
  const pairsByCheck = new Map(listed.map((pair) => [pair.check, pair]));
  const closest = distinct?.closest ?? [];
  const inSection = (section: SectionId, evidence: Example[]) => ({ target: { hasher, section }, evidence });
  return ({ kind, case: id, check, examples = [] }) => {
    const own = examples.map(({ path, case: edit, ...scores }): Example => {
      if (edit === undefined) return { images: [{ path }] };
      return { images: [{ path }, { path, case: edit }], ...scores, mustDiffer: cellsById.get(edit)?.mustDiffer };
    });
    const ownOr = (others: Example[]) => (own.length > 0 ? own : others);
    const [cell, pair] = [cellsById.get(id!), pairsByCheck.get(check!)];
    if (cell) return { target: { hasher, case: cell.case }, evidence: ownOr(cell.worst) };
    if (kind === "control") return inSection("distinct", own);
    if (kind === "loosened" || kind === "compatibility") return inSection("changes", own);
    // A regression without examples means that no copy lost similarity, but different images gained it.
    if (kind === "regression") return inSection("changes", ownOr(closest));
    if (pair) return inSection("pairs", [pair]);
    if (check === "max-misidentified") return inSection("pairs", distinct?.misidentified ?? []);
    return inSection(kind === "distinct" ? "pairs" : "distinct", closest);
  };
}
