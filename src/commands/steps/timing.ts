// The last part of step 2: time the hashers that changed, while the run does nothing else.

import { omit } from "es-toolkit";
import { judgeSlowdown, slowdownOf } from "../../checks/figures/slowdown.ts";
import type { Item } from "../../dataset/dataset.ts";
import type { HasherSetup } from "../../hashers/setup.ts";
import { MIN_ROUNDS, type Turn, timeInTurns } from "../../measure/turns.ts";
import { sameAnswer } from "../../metrics/hash.ts";
import type { Round, Timing } from "../../results/cost.ts";
import { HashproofError } from "../../support/errors.ts";
import type { Pool } from "../../workers/pool.ts";
import type { TimedPair, TimedSide } from "./timing-pairs.ts";

/** How long the rounds of one pair may take. A gate is worth more time than a figure. */
const MILLISECONDS = { ungated: 2000, gated: 15_000 };
/** Without a limit, timing ends once the ends of the interval are within this factor of each other. */
const NARROW = 1.25;
/** The limits on timing one hasher alone. */
const ALONE = { rounds: 8, milliseconds: 2000 };
/** Times are stored to a tenth of a microsecond. None is 0, since they divide each other. */
const STEPS_PER_MS = 10_000;

export interface TimingContext {
  images: Item[];
  pool: Pool;
  /** The spec's `max-slowdown`. */
  limit?: number;
}

class Interference extends Error {}

function turnOf({ spec, parts }: TimedSide, context: TimingContext): Turn {
  const turns = parts.map((part) => turnOfPart(part, spec, context));
  return async (round, repeats) => {
    let milliseconds = 0;
    for (const turn of turns) milliseconds += await turn(round, repeats);
    return Math.max(1, Math.round(milliseconds * STEPS_PER_MS)) / STEPS_PER_MS;
  };
}

function turnOfPart(
  { setup, measured }: TimedSide["parts"][number],
  { decode, maxSize }: TimedSide["spec"],
  { images, pool }: TimingContext,
): Turn {
  // Without these keys it is the setup that the measuring used, which a worker may have open already.
  const hashers: [HasherSetup] = [omit(setup, ["rule", "version"])];
  return async (round, repeats) => {
    const { id, file: input, path: name } = images[round % images.length]!;
    const answer = await pool.run("time", { decode, maxSize, input, name, hashers, repeats });
    if ("unreadable" in answer) throw new HashproofError(answer.unreadable);
    const expected = measured?.hashes.get(id)?.original;
    if (expected !== undefined && !sameAnswer(expected, answer.hash)) throw new Interference();
    return answer.milliseconds;
  };
}

/** A few times of today's hasher, from before a base's `setup` can replace what it runs. None if the hasher fails. */
export async function timeAlone(side: TimedSide, context: TimingContext): Promise<number[]> {
  const [turn, times] = [turnOf(side, context), [] as number[]];
  try {
    await turn(0, 1);
    const end = performance.now() + ALONE.milliseconds;
    while (times.length < ALONE.rounds && performance.now() < end) times.push(await turn(times.length, 2));
  } catch (error) {
    if (!(error instanceof HashproofError)) throw error;
  }
  return times;
}

/** `alone` is from `timeAlone`. A hasher that fails here has already been measured, so the run goes on. */
export async function timePair(pair: TimedPair, context: TimingContext, alone: number[] = []): Promise<Timing> {
  const { names, before, after } = pair;
  const { pool, limit } = context;
  const isEnough = (rounds: Round[]) => {
    const slowdown = slowdownOf(rounds);
    return limit ? judgeSlowdown(slowdown, limit) !== "inconclusive" : slowdown.high / slowdown.low < NARROW;
  };
  // A new worker, because the measuring has warmed one side more than the other if the cache had the other's hashes.
  await pool.stopWorkers();
  try {
    const turns = { before: turnOf(before, context), after: turnOf(after, context) };
    const rounds = await timeInTurns(turns, { milliseconds: MILLISECONDS[limit ? "gated" : "ungated"], isEnough });
    if (rounds.length < MIN_ROUNDS) return { ...names, untimed: "too-slow" };
    const slowdown = slowdownOf(rounds);
    if (limit && slowdown.low <= limit && wasSlowerAlone(alone, rounds, limit)) throw new Interference();
    return { ...names, slowdown, rounds };
  } catch (error) {
    if (!(error instanceof Interference || error instanceof HashproofError)) throw error;
    return { ...names, untimed: error instanceof Interference ? "interference" : "failed" };
  }
}

/**
 * If today's hasher became faster when the base was built, it may now be running the base's software. The shortest
 * times on the same images are compared, since they depend least on the machine's load.
 */
function wasSlowerAlone(alone: number[], rounds: Round[], limit: number): boolean {
  const length = Math.min(alone.length, rounds.length);
  const inTurns = rounds.slice(0, length).map(({ after }) => after);
  return length > 0 && Math.min(...alone.slice(0, length)) > limit * Math.min(...inTurns);
}
