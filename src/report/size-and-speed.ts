// What each hasher costs in bytes and in time, for all report formats.

import { meanBy } from "es-toolkit";
import { whyUntimed } from "../checks/kinds/slowdown.ts";
import { comparedHashers } from "../checks/words.ts";
import type { Round, Size, Slowdown, Timing } from "../results/cost.ts";
import type { Results } from "../results/results.ts";
import { type Message, message } from "../support/message.ts";
import { count } from "../support/text.ts";
import { hashesChanged } from "./changes.ts";
import { arrow } from "./labels.ts";

/** Two processes that run the same code differ by a few percent, so a smaller change in time is no news. */
const NOTABLE = 1.1;

/** One hasher, beside the baseline's or the one that `against` names if there is such a one. */
interface Cost extends Pick<Timing, "hasher" | "against"> {
  before?: Size;
  after?: Size;
  timing?: Timing;
}

function costsOf({ hashers, baseline, gate, timings = [] }: Results): Cost[] {
  return Object.entries(hashers).flatMap(([hasher, { size: after }]) => {
    const others = gate.flatMap((rule) => (rule.key === "against" && rule.hasher === hasher ? [rule.item] : []));
    return [undefined, ...others].map((against) => ({
      hasher,
      against,
      before: against === undefined ? baseline?.sizes?.find((each) => each.hasher === hasher) : hashers[against]?.size,
      after,
      timing: timings.find((each) => each.hasher === hasher && each.against === against),
    }));
  });
}

const digits = (value: number, most: number) => value.toLocaleString("en-US", { maximumSignificantDigits: most });

/** In decimal units, as model hubs give them. */
function fileSize(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, Number(bytes.toPrecision(3)))) / 3));
  return `${digits(bytes / 1000 ** power, 3)} ${["bytes", "kB", "MB", "GB"][power]}`;
}

const factor = (value: number) => (value < 0.1 || value >= 10 ? digits(value, 2) : value.toFixed(2));

export const slowdownInWords = ({ ratio, low, high }: Slowdown) =>
  `${factor(ratio)}× the time (${factor(low)} to ${factor(high)})`;

function sizesInWords({ before, after }: Cost) {
  const model = (size?: Size) => (size?.modelBytes === undefined ? "" : fileSize(size.modelBytes));
  const hash = (size?: Size) => (size ? count(size.hashBytes, "byte") : "");
  return { model: arrow(model(before), model(after)), hash: arrow(hash(before), hash(after)) };
}

/** Geometric means, so that their ratio is the slowdown. */
export function timesInWords(rounds: Round[]): [before: string, after: string] {
  const typical = (side: keyof Round) => `${digits(Math.exp(meanBy(rounds, (round) => Math.log(round[side]))), 3)} ms`;
  return [typical("before"), typical("after")];
}

/** A short line for each hasher whose size or speed differs from the other side's. */
export function costChanges(results: Results): { against?: string; text: Message }[] {
  const comparisons = [...results.comparisons, ...(results.datasetComparisons ?? [])];
  return costsOf(results).flatMap((cost) => {
    const { hasher, against, timing } = cost;
    // Two hashers of one spec that were not timed are as they were in the baseline.
    if (against !== undefined && !timing) return [];
    const sizes = Object.entries(sizesInWords(cost)).flatMap(([what, text]) =>
      text.includes("→") ? `${what} ${text}` : [],
    );
    const hasNewHashes = comparisons.some(
      (each) => each.hasher === hasher && each.against === against && hashesChanged(each),
    );
    const { slowdown } = timing ?? {};
    const showsSpeed =
      slowdown && (sizes.length > 0 || hasNewHashes || slowdown.low > NOTABLE || slowdown.high < 1 / NOTABLE);
    const parts = [...sizes, ...(showsSpeed ? [`takes ${slowdownInWords(slowdown)}`] : [])];
    return parts.length > 0 ? [{ against, text: message`${comparedHashers(cost)}: ${parts.join("; ")}.` }] : [];
  });
}

export interface CostTable {
  header: string[];
  rows: { hasher: Message; cells: string[] }[];
}

/** Every hasher's size and speed. A column with nothing in it is left out. */
export function costTable(results: Results): CostTable {
  const rows = costsOf(results).map((cost) => {
    const { model, hash } = sizesInWords(cost);
    const { timing } = cost;
    const times = timing?.rounds ? timesInWords(timing.rounds).join(" → ") : "";
    const speed = timing?.slowdown ? slowdownInWords(timing.slowdown) : timing && whyUntimed(timing);
    return { hasher: comparedHashers(cost), cells: [model, hash, times, speed ?? ""] };
  });
  const header = ["Model size", "Hash size", "Time an image", "Speed (99% interval)"];
  const isFilled = (_: string, column: number) => rows.some(({ cells }) => cells[column]);
  return {
    header: ["Hasher", ...header.filter(isFilled)],
    rows: header.some(isFilled) ? rows.map(({ hasher, cells }) => ({ hasher, cells: cells.filter(isFilled) })) : [],
  };
}
