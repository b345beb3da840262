export declare const DEFAULT_SPEC = "hashproof.yml";
export declare const DEFAULT_OUT = "hashproof-results";
export declare const DEFAULT_HISTORY = "hashproof-history";
