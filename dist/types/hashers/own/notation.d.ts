import type { BitHash } from "../../metrics/hamming.ts";
import { HashproofError } from "../../support/errors.ts";
import { type Message, type Part } from "../../support/message.ts";
export declare const ENCODINGS: readonly ["hex", "binary", "decimal", "base64"];
export interface Notation {
    encoding?: (typeof ENCODINGS)[number];
    bits?: number;
}
export declare const MAX_LENGTH: number;
export declare const answerError: (what: string | Message) => HashproofError;
export declare function asAnswer(answer: unknown): Part;
/** Read as hex, any two binary strings would be at least 75% alike. */
export declare const looksBinary: (text: string) => boolean;
export declare function fromText(answer: string, { encoding: stated, bits }: Notation): BitHash;
/** Names the notation that a text looks like, unless that is the one in use. */
export declare function adviceOn(text: string, inUse?: Notation["encoding"]): Message;
/** One decimal or binary answer is valid hex too. This gives the notation that different images' answers show together. */
export declare function otherNotationOf(hexes: string[], stated: Notation["encoding"]): Notation["encoding"];
