// The advice on a hasher's threshold, for all report formats.

import { oneIn, roughly } from "../checks/rough-numbers.ts";
import { thresholdInWords } from "../checks/threshold-words.ts";
import { maxDistanceOf } from "../metrics/match.ts";
import type { HasherResult } from "../results/results.ts";
import { asCode, asName, type Message, message } from "../support/message.ts";
import { roundedPercent } from "../support/text.ts";
import { describeMisses, describeTarget } from "./false-matches.ts";

export interface ShownAdvice {
  sentence: Message;
  /** Set if the sentence offers a line to commit. */
  offer?: { threshold: number; line: string };
}

/** Nothing if the spec states no target. Older results have no decision either, and their threshold is not safe to show. */
export function adviceOf(name: string, hasher: HasherResult): ShownAdvice | undefined {
  const { decision, threshold, byDistance } = hasher.distinct?.advice ?? {};
  if (!decision) return undefined;
  const { target, action, imagesNeeded, recall, rateUpperBound = target } = decision;
  const say = (remedy: Message) => message`For ${describeTarget(target)}, ${remedy}.`;
  const bound = `its rate is below ${oneIn(rateUpperBound)}`;
  if (action === "keep")
    return {
      sentence: say(message`keep the threshold of ${asName(name)}: ${bound}, and no safe one matches more copies`),
    };
  if (action === "add-images") {
    const remedy = imagesNeeded
      ? message`that takes at least ${roughly(imagesNeeded)} images; add some as ${asCode("distinct.extra")}`
      : "no sample can show a rate of 0";
    return { sentence: say(message`no threshold of ${asName(name)} can be vouched for: ${remedy}`) };
  }
  if (threshold === undefined)
    return { sentence: say(message`no threshold of ${asName(name)} is strict enough on these images`) };

  const line = byDistance ? `max-distance: ${maxDistanceOf({ threshold }, hasher.length)}` : `threshold: ${threshold}`;
  const copies =
    recall === undefined
      ? ""
      : message`, and it matches ${roundedPercent(recall)} of copies and would miss ${describeMisses(decision)}`;
  const effect = message`at ${thresholdInWords({ ...hasher, threshold })} ${bound}${copies}`;
  return {
    sentence: say(message`${action} ${asName(name)} to ${asCode(line)}: ${effect}`),
    offer: { threshold, line },
  };
}
