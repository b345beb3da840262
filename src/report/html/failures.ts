import type { Failure, Results } from "../../results/results.ts";
import { quote } from "../../text.ts";
import { ADVICE } from "../advice.ts";
import type { Cell, FailureView, HasherView, View } from "./view.ts";
import { wordsOf } from "./words.ts";

const EXHIBITS = 3;

/** By kind, and then those that were accepted. */
export function failuresOf({ failures, accepted, fixtures }: Results, hashers: HasherView[]): View["failures"] {
  const paths = new Set(fixtures.map(({ path }) => path));
  const shown = (some: Failure[]) =>
    some.map((failure): FailureView => {
      const hasher = hashers.find(({ name }) => name === failure.hasher);
      const { place, evidence } = evidenceOf(failure, hasher, paths);
      return { ...failure, place, evidence: evidence.slice(0, EXHIBITS) };
    });
  return [
    ...[...new Set(failures.map(({ kind }) => kind))].map((kind) => ({
      title: `Failed: ${kind}`,
      advice: ADVICE[kind],
      failures: shown(failures.filter((each) => each.kind === kind)),
    })),
    ...(accepted.length > 0 ? [{ title: "Accepted", failures: shown(accepted) }] : []),
  ];
}

function evidenceOf(
  { kind, case: id, message }: Failure,
  hasher: HasherView | undefined,
  paths: Set<string>,
): Pick<FailureView, "place" | "evidence"> {
  const changes = { hasher: hasher?.name, section: "changes" } as const;
  if (!hasher || kind === "loosened") return { place: changes, evidence: [] };
  if (kind === "compatibility") {
    // Only the message says whose hashes changed.
    const named = wordsOf(message).filter(({ text, literal }) => literal && paths.has(text));
    return { place: changes, evidence: named.map(({ text }) => ({ shots: [{ path: text }] })) };
  }
  const cell = hasher.cells.find((each) => each.case === id);
  if (cell) return { place: { hasher: hasher.name, case: cell.case }, evidence: cell.worst };
  if (kind === "regression") {
    const fallen = hasher.cells.filter(({ mustChange }) => !mustChange).sort((a, b) => gainOf(a) - gainOf(b));
    return { place: changes, evidence: fallen.flatMap(({ worst }) => worst.slice(0, 1)) };
  }
  const pairs = { hasher: hasher.name, section: "pairs" } as const;
  const listed = hasher.listed.find(
    ({ outcome, shots }) =>
      outcome === "fail" && message.includes(`${shots.map(({ path }) => quote(path)).join(" and ")} must`),
  );
  if (listed) return { place: pairs, evidence: [listed] };
  return {
    place: kind === "distinct" ? pairs : { hasher: hasher.name, section: "distinct" },
    evidence: hasher.distinct?.closest ?? [],
  };
}

function gainOf({ changes, matchRate }: Cell): number {
  return changes.length > 0 ? Math.min(...changes.map(({ before, after }) => after - before)) : matchRate;
}
