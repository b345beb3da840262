/** Lends temporary folders, which go when the work ends, also by an error or Ctrl-C. */
export declare function withScratch<Result>(work: (scratch: () => Promise<string>) => Promise<Result>): Promise<Result>;
