/** The kinds of failure that come from a baseline, and that a user may accept. */
export const ACCEPTABLE = ["regression", "separation", "compatibility", "loosened"] as const;

export type Acceptable = (typeof ACCEPTABLE)[number];
