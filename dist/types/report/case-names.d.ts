import type { Results } from "../results/results.ts";
/** Returns a function that names a case or a range to a reader. Cases that would share a name keep their ids. */
export declare function caseNames({ hashers }: Results): (id: string) => string;
