import { HashproofError } from "./errors.ts";
export declare const LFS_CURE = "Run `git lfs pull`, or give actions/checkout `lfs: true`.";
/** Whether a file is the small stand-in that git leaves where large-file content was not fetched. */
export declare function isLfsPointer(bytes: Uint8Array): boolean;
/** A hasher's file that is only a pointer. */
export declare class LfsPointerError extends HashproofError {
    readonly file: string;
    /** `name` is what the user calls the file. */
    constructor(file: string, name: string);
}
