// What a reader should know about a hasher that declines images or combines others.

import { meanBy } from "es-toolkit";
import type { HasherResult } from "../results/results.ts";
import { asName, asPath, joinMessages, type Message, message } from "../support/message.ts";
import { count, numeral, roundedPercent } from "../support/text.ts";
import { meantToMatch } from "./figures/cases.ts";

export function hasherNotices(name: string, hasher: HasherResult): Message[] {
  return [...declinedNotice(name, hasher), ...memberNotices(name, hasher)];
}

function declinedNotice(name: string, { declined }: HasherResult): Message[] {
  if (!declined) return [];
  const { images, copies, examples } = declined;
  const such = examples.length > 0 ? message` Among the images: ${joinMessages(examples.map(asPath), ", ")}.` : "";
  const amounts = `${count(images, "image")} and ${count(copies, "edited copy", "edited copies")}`;
  return [message`${asName(name)} declined ${amounts}, which then match nothing.${such}`];
}

function memberNotices(name: string, { members = [], cases, distinct }: HasherResult): Message[] {
  const found = roundedPercent(meanBy(meantToMatch(cases), ({ matchRate }) => matchRate));
  return members.flatMap(({ name: member, matchRateWithout, falseMatchesWithout }) => {
    const effects = [
      ...(matchRateWithout === undefined
        ? []
        : [`find ${roundedPercent(matchRateWithout)} of the copies (${found} with it)`]),
      ...(falseMatchesWithout === undefined
        ? []
        : [
            `give ${count(falseMatchesWithout, "false match", "false matches")} (${numeral(distinct!.falseMatches)} with it)`,
          ]),
    ];
    return effects.length > 0
      ? [message`Without ${asName(member)}, ${asName(name)} would ${effects.join(" and ")}.`]
      : [];
  });
}
