import { HashproofError } from "./errors.ts";
import type { Message } from "./message.ts";
export declare const LFS_ADVICE = "Run `git lfs pull`, or give actions/checkout `lfs: true`.";
/** Whether a file is the small stand-in that git leaves where large-file content was not fetched. */
export declare function isLfsPointer(bytes: Uint8Array): boolean;
/** A file that holds a Git LFS pointer in place of its content. */
export declare class LfsPointerError extends HashproofError {
    readonly file: string;
    /** `about` is what the user calls the file, or else the whole message. */
    constructor(file: string, about: string | Message);
}
