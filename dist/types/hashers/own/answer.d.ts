import { type Hash } from "../../results/hash.ts";
/** Reads one hasher's answers, which must all be of one kind and length. `bits` is the spec's, if it gives them. */
export declare function answerReader(bits: number | undefined): (answer: unknown) => Hash;
export declare function shown(answer: unknown): string;
