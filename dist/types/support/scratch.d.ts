export declare const removeFolder: (folder: string) => void;
/** Makes a temporary folder, whose path is `prefix` and a random ending. */
type Scratch = (prefix?: string) => Promise<string>;
/** The folders that `work` makes are removed when it ends, also by an error or Ctrl-C. */
export declare function withScratch<Result>(work: (scratch: Scratch) => Promise<Result>): Promise<Result>;
export {};
