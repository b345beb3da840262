/** Says what is wrong, unless `file` is one. `path` is how the spec spells it. */
export declare function missingFile(file: string, path: string, cure?: string): string | undefined;
/** As `resolvePath`. A name made on a Mac may hold "é" as two characters where a keyboard types one, or the reverse. */
export declare function locate(folder: string, path: string): string;
