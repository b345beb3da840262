import { expect, test } from "vitest";
import { timeInTurns } from "../../../src/measure/turns.ts";

/** Two hashers on a made-up clock. The first call of each takes a minute. */
async function played(before, after, isEnough = () => false) {
  let clock = 0;
  const calls = [];
  const turn = (side, time) => async (round, repeats) => {
    const taken = calls.some((call) => call.side === side) ? time : 60_000;
    calls.push({ side, round });
    clock += taken * repeats;
    return taken;
  };
  const turns = { before: turn("before", before), after: turn("after", after) };
  const rounds = await timeInTurns(turns, { milliseconds: 2000, isEnough, now: () => clock });
  return { rounds, calls, milliseconds: clock - 120_000 };
}

test("the sides take turns at going first, on the same image, and starting up is not timed", async () => {
  const { rounds, calls } = await played(1, 2, () => true);
  expect(rounds).toEqual(new Array(16).fill({ before: 1, after: 2 }));
  const order = calls.slice(-4).map(({ side, round }) => `${side} ${round}`);
  expect(order).toEqual(["before 14", "after 14", "after 15", "before 15"]);
});

test("it asks only four times whether it has enough", async () => {
  const asked = [];
  await played(0.1, 0.1, ({ length }) => void asked.push(length));
  expect(asked).toEqual([16, 48, 144, 432]);
});

test.each([
  [10, 50, 2100],
  [500, 4, 5000],
  [5000, 1, 20_000],
])("hashers of %d ms get %d rounds, within %d ms", async (time, length, most) => {
  const { rounds, milliseconds } = await played(time, time);
  expect(rounds).toHaveLength(length);
  expect(milliseconds).toBeLessThanOrEqual(most);
});
