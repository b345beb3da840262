/** The kinds of failure that come from a baseline, and that a user may accept. */
export declare const ACCEPTABLE: readonly ["regression", "separation", "compatibility", "loosened"];
export type Acceptable = (typeof ACCEPTABLE)[number];
