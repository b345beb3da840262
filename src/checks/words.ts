import { percent, percentsApart } from "../support/text.ts";

/** A figure and the limit that it missed, with the decimals that tell them apart and do not round the spec's number. */
export function besideLimit(figure: number, limit: number): [string, string] {
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;
  const decimals = [1, 2, 3, 4, 5, 6].find(
    (places) => isWhole(limit * 10 ** (places + 2)) && percent(figure, places) !== percent(limit, places),
  );
  return decimals ? [percent(figure, decimals), percent(limit, decimals)] : percentsApart(figure, limit);
}
