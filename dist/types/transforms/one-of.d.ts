import { type Transform } from "./define.ts";
/** Chooses among `others`, and itself. The spec gives the list in place of parameters, and it is read into `choices`. */
export declare function oneOfAmong(others: readonly Transform[]): Transform;
