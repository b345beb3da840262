/** A file's SHA-256. `name` is what errors call it. */
export declare function digestFile(file: string, name: string): Promise<string>;
/** The files that a file, folder or glob names, relative to `folder`. */
export declare function expandPattern(folder: string, pattern: string): string[];
/** Each file's name and digest. "!" excludes. A file that is named by an absolute path counts by its content alone. */
export declare function digestPatterns(folder: string, patterns: string[]): Promise<string[]>;
