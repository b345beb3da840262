import type { Round } from "../results/cost.ts";
/** Hashes the round's image `repeats` times with one hasher, and gives the shortest time in milliseconds. */
export type Turn = (round: number, repeats: number) => Promise<number>;
export interface TurnOptions {
    /** How long the rounds may take. */
    milliseconds: number;
    /** Whether these rounds answer the question, so that no more are needed. */
    isEnough(rounds: Round[]): boolean;
    now?: () => number;
}
/** Slow hashers get `OVERTIME` times the allowed time to reach this many rounds. */
export declare const MIN_ROUNDS = 4;
export declare function timeInTurns(turns: Record<keyof Round, Turn>, options: TurnOptions): Promise<Round[]>;
