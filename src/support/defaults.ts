export const DEFAULT_SPEC = "hashproof.yml";
export const DEFAULT_OUT = "hashproof-results";
export const DEFAULT_HISTORY = "hashproof-history";
