import { HashproofError } from "../errors.ts";
/** The message goes on from a file's name, which the caller puts in front. */
export declare function damaged(reason: string): HashproofError;
/** Reads a file from its start, and never past its end. */
export declare class Cursor {
    #private;
    constructor(bytes: Buffer);
    get left(): number;
    take(length: number): Buffer;
    /** An unsigned little-endian number. */
    uint(bytes: 1 | 2 | 4 | 8): number;
    finish(): void;
}
