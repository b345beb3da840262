// Answers of any form, which only the user's own `compare` function can score.

import { attempt } from "es-toolkit";
import { compareAll } from "../modules/compare.ts";
import type { Comparer } from "../modules/comparer.ts";
import type { Metric } from "./define.ts";

export interface Answer {
  json: string;
  /** Never stored or cached: a run attaches the function that its own spec names. */
  comparer?: Comparer;
}

const STEPS = 100_000;

/** Rounding down keeps a score just under a threshold from becoming a match. */
const toStep = (score: number) => Math.floor(score * STEPS + 1e-6) / STEPS;

function scoresOf(comparer: Comparer | undefined, queries: Answer[], references: Answer[]): number[] {
  const textsOf = (answers: Answer[]) => answers.map(({ json }) => json);
  // A baseline's answers have no function once today's spec has dropped it. Only equal ones are then alike.
  const byEquality = ({ json }: Answer) => Number(textsOf(queries).includes(json));
  if (!comparer) return references.map(byEquality);
  // A change to the form of the answers must fail as incompatible, which can be accepted, and not end the run.
  const isForeign = ({ comparer: own }: Answer) => own !== undefined && (own.isBorrowed || own.id !== comparer.id);
  const mayBeForeign = queries.some(isForeign) || references.some(isForeign);
  const scores = compareAll(comparer, { queries: textsOf(queries), references: textsOf(references), mayBeForeign });
  return scores.map((score, at) => (Number.isNaN(score) ? byEquality(references[at]!) : toStep(score)));
}

/** Whether this is a stored baseline's answer that today's function cannot score. */
export function isUnreadable({ json, comparer }: Answer): boolean {
  if (!comparer?.isBorrowed) return false;
  return compareAll(comparer, { queries: [json], references: [json], mayBeForeign: true }).some(Number.isNaN);
}

export const custom: Metric<Answer> = {
  name: "custom",
  accepts: (hash): hash is Answer => typeof (hash as Answer).json === "string",
  lengthOf: () => 1,
  // A comparison puts the old answer first, and today's function decides.
  similarity: (a, b) => scoresOf(b.comparer ?? a.comparer, [a], [b])[0]!,
  steps: () => STEPS,
  exact: true,
  commonScale: false,
  machineRounding: 0.001,
  isWhole: true,
  isScoredBySpec: true,
  encode: ({ json }) => [json],
  decode: ([json]) => (attempt(() => JSON.parse(json!))[0] ? undefined : { json: json! }),
  words: { unit: "answer", hash: "a hash", prefix: "own comparison of " },
  scorer(references) {
    const scores = new Float64Array(references.length);
    return (queries, from) => {
      scores.set(scoresOf(references[0]!.comparer, queries, references.slice(from)), from);
      return scores;
    };
  },
};
