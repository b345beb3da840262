import { HashproofError } from "../support/errors.ts";
import { type Message } from "../support/message.ts";
type HasherId = NonNullable<HashproofError["hasher"]>;
/** How an error about a hasher starts. */
export declare const hasherLabel: ({ name, side }: HasherId) => Message;
/** Puts `context` in front of any error of `work`, and records the hasher at fault. Only an error builds the context. */
export declare function withErrorContext<Result>(context: () => Message, hasher: HasherId | undefined, work: () => Result | Promise<Result>): Promise<Result>;
export {};
