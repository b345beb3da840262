/** A path of the spec, which may have been typed on Windows, as an absolute path on this system. */
export declare function resolvePath(folder: string, path: string): string;
/** A file's path from a folder, as results and specs write it. */
export declare const nameIn: (folder: string, file: string) => string;
export declare const isFile: (path: string) => boolean;
export declare const isFolder: (path: string) => boolean;
export declare function isInside(folder: string, file: string): boolean;
/** `folder` and its parents as far as `root`, the nearest first. */
export declare function foldersUpTo(root: string, folder: string): string[];
/** The first bytes of a file, which may be too large to read whole. */
export declare function readStart(file: string, length?: number): Buffer;
/** Reads UTF-8, without a byte-order mark. */
export declare const readText: (file: string) => string;
