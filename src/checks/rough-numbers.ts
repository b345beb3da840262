// Estimates in words, for failures and reports.

import type { Interval } from "../results/distinct.ts";
import { percent } from "../support/text.ts";

/** Rounds to two significant digits, because none of these figures is known more precisely. */
export function roughly(value: number): string {
  if (value > 0 && value < 0.01) return "less than 0.01";
  return value.toLocaleString("en-US", {
    maximumSignificantDigits: 2,
    notation: value >= 1e15 ? "scientific" : value >= 1e6 ? "compact" : "standard",
    compactDisplay: "long",
  });
}

export function oneIn(rate: number): string {
  return rate === 0 ? "none" : rate > 0.1 ? percent(rate, 0) : `1 in ${roughly(1 / rate)}`;
}

export function describeInterval({ estimate, low, high }: Interval, things: string): string {
  if (estimate === undefined) return `up to ${roughly(high)} ${things}`;
  const range = roughly(low) === roughly(high) ? "" : ` (${roughly(low)} to ${roughly(high)})`;
  return `about ${roughly(estimate)} ${things}${range}`;
}

/** A number from the spec: in words if it is round, and otherwise in full. */
export function exactly(value: number): string {
  return value >= 1 && Number(value.toPrecision(2)) === value
    ? roughly(value)
    : value.toLocaleString("en-US", { maximumSignificantDigits: 21 });
}
