/** A run that could not be done, for a reason that the user can act on. The message says what, where and the cure. */
export declare class HashproofError extends Error {
    name: string;
    /** The hasher at fault, if one is. */
    hasher?: string;
}
export declare function messageOf(error: unknown): string;
/** Whether the user can act on it. Any other error is a bug of hashproof's. */
export declare function isExpected(error: unknown): boolean;
/** What to show a person: the message of an expected error, and the stack of a bug. */
export declare function describeError(error: unknown): string;
