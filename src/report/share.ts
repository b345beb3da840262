import { percent } from "../support/text.ts";

/** A figure to one decimal, or nothing. One miss among thousands must not read as 100%. */
export function share(value: number | undefined): string {
  return value === undefined ? "" : percent(value < 1 - 1e-9 ? Math.min(value, 0.999) : value, 1);
}
