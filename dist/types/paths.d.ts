/** A path of the spec, which may have been typed on Windows, as one that opens here. */
export declare function resolvePath(folder: string, path: string): string;
/** A file's path from a folder, as results and specs write it. */
export declare const nameIn: (folder: string, file: string) => string;
export declare const isFile: (path: string) => boolean;
export declare const isFolder: (path: string) => boolean;
export declare function isInside(folder: string, file: string): boolean;
