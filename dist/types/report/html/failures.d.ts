import { type Results } from "../../results/results.ts";
import type { HasherView, View } from "./view.ts";
/** By kind, and then those that were accepted. */
export declare function failuresOf({ failures, accepted }: Results, hashers: HasherView[]): View["failures"];
