import { partition } from "es-toolkit";
import { isSlowdownCheck } from "../../checks/kinds/slowdown.ts";
import { EXAMPLES, type Failure } from "../../results/results.ts";
import type { Report } from "../report.ts";
import { datasetEvidence } from "./datasets.ts";
import type { ComparisonView, Example, FailureView, FindingView, HasherView, SectionId } from "./view.ts";

type Evidence = Pick<FailureView, "target" | "evidence">;

export function findingsOf(
  { findings, partsOf, caseName }: Report,
  hashers: HasherView[],
  comparisons: ComparisonView[],
): FindingView[] {
  const finders = new Map(hashers.map((hasher) => [hasher.name, evidenceIn(hasher, comparisons)]));
  const viewOf = (each: Failure): FailureView => {
    const { examples, ...failure } = each;
    const { target, evidence } = finders.get(each.hasher!)?.(each) ?? { target: { section: "changes" }, evidence: [] };
    return { ...failure, message: partsOf(failure.message), target, evidence: evidence.slice(0, EXAMPLES) };
  };
  return findings.map(({ outcome, title, detail, advice, failures }) => {
    // The page illustrates a finding with its first failure, so that must be the one whose case the finding names.
    const names = new Set(detail.map((part) => typeof part !== "string" && part.text));
    const isNamed = ({ case: id, check }: Failure) => names.has(caseName(id ?? check ?? ""));
    return { outcome, title, detail, advice, failures: partition(failures, isNamed).flat().map(viewOf) };
  });
}

/** Returns a function that finds, for a failure of this hasher, where its link leads and which images illustrate it. */
function evidenceIn(
  { name: hasher, cells, listed, distinct, datasets }: HasherView,
  comparisons: ComparisonView[],
): (failure: Failure) => Evidence {
  const cellsById = new Map(cells.map((cell) => [cell.case, cell]));
  const pairsByCheck = new Map(listed.map((pair) => [pair.check, pair]));
  const closest = distinct?.closest ?? [];
  const inSection = (section: SectionId, evidence: Example[]) => ({ target: { hasher, section }, evidence });
  return (failure) => {
    const { kind, case: id, check, against, database, examples = [] } = failure;
    const dataset = datasets.find(({ name }) => name === failure.dataset);
    if (dataset) return inSection("datasets", datasetEvidence(dataset, failure));
    if (isSlowdownCheck(check)) return inSection("cost", []);
    const own = examples.map(({ path, case: edit, ...scores }): Example => {
      if (edit === undefined) return { images: [{ path }] };
      return { images: [{ path }, { path, case: edit }], ...scores, mustDiffer: cellsById.get(edit)?.mustDiffer };
    });
    const ownOr = (others: Example[]) => (own.length > 0 ? own : others);
    const [cell, pair] = [cellsById.get(id!), pairsByCheck.get(check!)];
    if (cell) return { target: { hasher, case: cell.case }, evidence: ownOr(cell.worst) };
    if (database !== undefined) return inSection("lists", own);
    if (kind === "control") return inSection("distinct", own);
    if (kind === "loosened") return { target: { section: "changes" }, evidence: [] };
    if (kind === "compatibility") {
      const compared = comparisons.find((each) => each.hasher === hasher && each.against === against);
      return inSection("changes", compared?.changedHashes ?? own);
    }
    // A regression without examples means that no copy lost similarity, but different images gained it.
    if (kind === "regression") return inSection("changes", ownOr(closest));
    if (pair) return inSection("pairs", [pair]);
    if (check === "max-misidentified") return inSection("pairs", distinct?.misidentified ?? []);
    return inSection(kind === "distinct" ? "pairs" : "distinct", closest);
  };
}
