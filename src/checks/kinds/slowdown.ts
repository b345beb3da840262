// `regression.max-slowdown`. Its checks and failures quote no measured time, so that only `timings` varies between runs.

import type { CheckOutcome } from "../../results/checks.ts";
import { MAX_SLOWDOWN, type Timing } from "../../results/cost.ts";
import { asCode, asName, message } from "../../support/message.ts";
import type { CheckId, Checks, Figures, ListedCheck } from "../define.ts";
import { judgeSlowdown } from "../figures/slowdown.ts";

const UNTIMED: Record<NonNullable<Timing["untimed"]>, { outcome: CheckOutcome; detail: string }> = {
  unchanged: { outcome: "pass", detail: "It has not changed, so it was not timed." },
  "same-fingerprint": { outcome: "ungated", detail: "It has the stored baseline's fingerprint, and was not timed." },
  stored: { outcome: "inconclusive", detail: "The baseline is stored, so its hasher cannot be run." },
  failed: { outcome: "inconclusive", detail: "One of the two hashers failed when they ran side by side." },
  interference: {
    outcome: "inconclusive",
    detail: "One of the two hashers behaved differently beside the other. They may share a server or installed files.",
  },
  "too-slow": { outcome: "inconclusive", detail: "The hashers are too slow to be timed often enough." },
};

export const whyUntimed = ({ untimed }: Timing) => untimed && UNTIMED[untimed].detail;

export const isSlowdownCheck = (name = "") => name === MAX_SLOWDOWN || name.startsWith(`${MAX_SLOWDOWN} against `);

export const slowdownCheckName = ({ against }: Timing) =>
  against === undefined ? MAX_SLOWDOWN : `${MAX_SLOWDOWN} against ${against}`;

export function slowdownLimitOf({ gate }: Pick<Figures, "gate">): number | undefined {
  const rule = gate.find(({ key }) => key === MAX_SLOWDOWN);
  return rule && Number(rule.value);
}

export function outcomeOfTiming({ slowdown, untimed = "failed" }: Timing, limit: number): CheckOutcome {
  return slowdown ? judgeSlowdown(slowdown, limit) : UNTIMED[untimed].outcome;
}

const idOf = (timing: Timing): CheckId => ({ hasher: timing.hasher, check: slowdownCheckName(timing) });

export const slowdown: Checks = {
  list(figures) {
    const limit = slowdownLimitOf(figures);
    if (limit === undefined) return [];
    return Object.keys(figures.hashers).flatMap((hasher): ListedCheck[] => {
      const own = (figures.timings ?? []).filter((timing) => timing.hasher === hasher);
      if (own.length === 0)
        return [{ hasher, check: MAX_SLOWDOWN, outcome: "ungated", detail: "There is nothing to compare it with." }];
      return own.map((timing) => {
        const outcome = outcomeOfTiming(timing, limit);
        // A check that fails gets its outcome from its failure, which the user may have accepted.
        const unlessFailed = outcome !== "fail" && { outcome };
        return { ...idOf(timing), ...unlessFailed, limit: `at most ${limit}× the time`, detail: whyUntimed(timing) };
      });
    });
  },
  findFailures({ spec, figures }) {
    const limit = slowdownLimitOf(figures);
    const failed = (figures.timings ?? []).filter((timing) => limit && outcomeOfTiming(timing, limit) === "fail");
    return failed.map((timing) => {
      const { hasher, against } = timing;
      const other = against === undefined ? "the base's" : asName(against);
      return {
        ...idOf(timing),
        ...(against !== undefined && { against }),
        line: spec.regression.line,
        message: message`${asName(hasher)} takes more than ${limit!}× as long as ${other}, which ${asCode(MAX_SLOWDOWN)} forbids.`,
      };
    });
  },
};
