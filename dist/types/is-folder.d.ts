export declare function isFolder(path: string): boolean;
