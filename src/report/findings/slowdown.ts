import { isSlowdownCheck, outcomeOfTiming, slowdownLimitOf, whyUntimed } from "../../checks/kinds/slowdown.ts";
import { comparedHashers } from "../../checks/words.ts";
import { MAX_SLOWDOWN, type Timing } from "../../results/cost.ts";
import type { Results } from "../../results/results.ts";
import { groupBy } from "../../support/collections.ts";
import { asCode, joinMessages, type Message, message } from "../../support/message.ts";
import { slowdownInWords, timesInWords } from "../size-and-speed.ts";
import type { Effect, Finding } from "./define.ts";

function describeTiming({ slowdown, rounds = [] }: Timing, results: Results): Message {
  const [before, after] = timesInWords(rounds);
  const allowed = message`${asCode(MAX_SLOWDOWN)} allows ${slowdownLimitOf(results)!}×`;
  return message`An image takes ${after} instead of ${before}: ${slowdownInWords(slowdown!)}, where ${allowed}.`;
}

export const tooSlow: Effect = {
  covers: ({ check }) => isSlowdownCheck(check),
  describe(_, [failure], { results }) {
    const timing = results.timings?.find(
      (each) => each.hasher === failure!.hasher && each.against === failure!.against,
    );
    return {
      predicate: "is slower than the spec allows",
      detail: timing?.slowdown ? describeTiming(timing, results) : "",
      advice: "Profile the hasher, or its model.",
    };
  },
};

/** A limit on speed that the run could not settle must not pass unseen. Hashers with the same reason share a finding. */
export function unsettledSlowdowns(results: Results): Finding[] {
  const limit = slowdownLimitOf(results);
  const unsettled = (results.timings ?? []).filter((each) => limit && outcomeOfTiming(each, limit) === "inconclusive");
  return [...groupBy(unsettled, (timing) => timing.untimed ?? timing).values()].map((same): Finding => {
    const [first, who] = [same[0]!, joinMessages(same.map(comparedHashers), ", ")];
    const finding = { outcome: "inconclusive" as const, failures: [] };
    if (first.slowdown) {
      const advice = ["Its speed is too near the limit to tell, or the machine was too busy."];
      return { ...finding, title: message`${who} may be too slow.`, detail: describeTiming(first, results), advice };
    }
    return {
      ...finding,
      title: message`${asCode(MAX_SLOWDOWN)} was not checked for ${who}.`,
      detail: [whyUntimed(first) ?? ""],
      advice: first.untimed === "stored" ? ["Timing needs a base commit or folder that has no snapshot."] : [],
    };
  });
}
