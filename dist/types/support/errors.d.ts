import { type Message } from "./message.ts";
/** A run that could not be done, for a reason that the user can act on. The message says what, where and what to do. */
export declare class HashproofError extends Error {
    name: string;
    /** The message as data. An error that names an image or quotes a user's program must say so in typed parts. */
    parts: Message;
    /** The hasher at fault, if one is. */
    hasher?: {
        name: string;
        side?: "base";
    };
    constructor(text?: string | Message);
}
/** Use this to put one error into another, so that its typed parts stay typed. */
export declare function partsOf(error: unknown): Message;
export declare function messageOf(error: unknown): string;
/** Whether the user can act on it. Any other error is a bug in hashproof. */
export declare function isExpected(error: unknown): boolean;
/** What to show a person: the message of an expected error, and the stack of a bug. */
export declare function describeError(error: unknown): string;
