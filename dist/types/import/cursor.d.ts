import { HashproofError } from "../support/errors.ts";
/** The message has no subject: the caller puts the file's name in front. */
export declare function damaged(reason: string): HashproofError;
/** Reads a file from its start, and never past its end. */
export declare class Cursor {
    #private;
    constructor(bytes: Buffer);
    get left(): number;
    take(length: number): Buffer;
    /** Reads an unsigned little-endian integer. */
    uint(bytes: 1 | 2 | 4 | 8): number;
    finish(): void;
}
