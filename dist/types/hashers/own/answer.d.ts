import type { Hash } from "../../metrics/index.ts";
import { type Part } from "../../support/message.ts";
/** Reads one hasher's answers, which must all be of one kind and length. `bits` is the spec's, if it gives them. */
export declare function answerReader(bits: number | undefined): (answer: unknown) => Hash;
export declare function asAnswer(answer: unknown): Part;
