/** A path of the spec, which may have been typed on Windows, as one that opens here. */
export declare function resolvePath(folder: string, path: string): string;
