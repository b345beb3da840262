import { type Transform } from "./define.ts";
/** Defines `one-of`, whose choices may use `others` and `one-of`. The spec reader puts its list into `choices`. */
export declare function oneOfAmong(others: readonly Transform[]): Transform;
