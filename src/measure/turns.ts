// Times two hashers in turns on the same images, so that whatever else the machine does affects both alike.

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

/** `isEnough` is asked only after this many rounds, since each look is one more chance of a false alarm. */
const LOOKS = [16, 48, 144, 432];
/** Slow hashers get `OVERTIME` times the allowed time to reach this many rounds. */
export const MIN_ROUNDS = 4;
const OVERTIME = 3;
/** Warming up ends at whichever of these limits comes first. */
const WARM_UP = { rounds: 4, milliseconds: 500 };
/** A hash that takes longer is timed only once a turn. */
const REPEAT_BELOW_MS = 50;

export async function timeInTurns(turns: Record<keyof Round, Turn>, options: TurnOptions): Promise<Round[]> {
  const { milliseconds, isEnough, now = () => performance.now() } = options;
  const play = async (round: number, repeats: number): Promise<Round> => {
    const times = { before: 0, after: 0 };
    const order = round % 2 === 0 ? (["before", "after"] as const) : (["after", "before"] as const);
    for (const side of order) times[side] = await turns[side](round, repeats);
    return times;
  };

  // The first round loads the models and starts the programs, which may take any time.
  await play(0, 1);
  let start = now();
  let slowest = Number.POSITIVE_INFINITY;
  for (let round = 1; round <= WARM_UP.rounds && now() - start < WARM_UP.milliseconds; round++)
    slowest = Math.min(slowest, Math.max(...Object.values(await play(round, 1))));

  const repeats = slowest < REPEAT_BELOW_MS ? 2 : 1;
  const rounds: Round[] = [];
  start = now();
  const hasTime = () => now() - start < milliseconds * (rounds.length < MIN_ROUNDS ? OVERTIME : 1);
  for (const look of LOOKS) {
    while (rounds.length < look && hasTime()) rounds.push(await play(rounds.length, repeats));
    if (!hasTime() || isEnough(rounds)) break;
  }
  return rounds;
}
