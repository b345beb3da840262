// What a reader should know about a run that is not a failure.

import { uniq } from "es-toolkit";
import type { Counts, HasherCounts } from "../measure/counts.ts";
import type { MeasuredItem } from "../measure/measurement.ts";
import { membersOf } from "../metrics/sets.ts";
import { countFrom } from "../results/histogram.ts";
import type { Spec } from "../spec/spec.ts";
import type { Case } from "../spec/tests.ts";
import { groupBy } from "../support/collections.ts";
import { asCode, asName, asPath, listOf, type Message, message } from "../support/message.ts";
import { count, numeral } from "../support/text.ts";
import { imageInWords } from "./words.ts";

const pathPart = ({ path }: { path: string }) => asPath(path);

export function noticesOf({ cases, datasets }: Spec, counts: Counts): Message[] {
  const { fixtures, items, hashers } = counts;
  const names = (some: { path: string }[]) => listOf(some.map(pathPart), 10);
  const remarks = (prefix: Message, remarkOf: (item: MeasuredItem) => string | undefined) =>
    [...groupBy(items, remarkOf)].map(
      ([remark, some]) => message`${prefix}${count(some.length, "image is", "images are")} ${remark}: ${names(some)}.`,
    );
  return [
    ...hashers.flatMap((hasher) => {
      if (!hasher.cache?.stale) return [];
      const image = imageInWords(hasher.cache.stale);
      return [
        message`Discarded the cached hashes of ${hasherInWords(hasher)}: with the same files, it now gives another hash for ${image}.`,
      ];
    }),
    ...ineffectiveCaseNotices(cases, counts.ineffectiveCases),
    ...[...groupBy(fixtures, ({ identicalTo }) => identicalTo)].map(
      ([first, others]) =>
        message`Identical fixtures, counted once among the pairs of different images: ${names([fixtures[first]!, ...others])}.`,
    ),
    ...remarks([], ({ remark }) => remark),
    ...hashers.flatMap(({ name, side, originals }) =>
      side
        ? []
        : remarks(
            message`For ${asName(name)}, `,
            ({ id }) => (membersOf(originals[id]!)[0] as { remark?: string } | undefined)?.remark,
          ),
    ),
    ...hashers.flatMap(groupedPairNotices),
    ...(hashers[0]!.different || datasets.length > 0
      ? []
      : [["False matches were not measured: that takes at least two different images."]]),
  ];
}

/** A user who lists real copies under `distinct.same` could take the figures of the edited copies to be theirs. */
function groupedPairNotices({ name, side, rule, different }: HasherCounts): Message[] {
  const { grouped = [] } = different ?? {};
  const [pairs, matched] = [countFrom(grouped), countFrom(grouped, rule.threshold)];
  if (side || matched === pairs) return [];
  return [
    message`${asName(name)} misses ${numeral(pairs - matched)} of the ${count(pairs, "pair")} that the spec groups as one item. Its recall and µAP come only from synthetic edits, and leave those pairs out. If they are real copies, list them under ${asCode("datasets")} to measure and gate them.`,
  ];
}

/** A case that changes no pixel passes whatever the hasher does. For one point of a curve, such as 0°, that is fine. */
function ineffectiveCaseNotices(cases: Case[], ineffective: string[]): Message[] {
  const isIneffective = new Set(ineffective);
  const effectiveCurves = new Set(cases.filter(({ id }) => !isIneffective.has(id)).map(({ curve }) => curve?.id));
  const pointless = cases.filter(({ id, curve }) => isIneffective.has(id) && !(curve && effectiveCurves.has(curve.id)));
  const ids = uniq(pointless.map(({ id }) => id));
  if (ids.length === 0) return [];
  return [
    message`${count(ids.length, "case")} left every fixture as it was, and so tested nothing: ${listOf(ids.map(asName), 10)}.`,
  ];
}

/** What the verdict must say about cached hashes of the user's own code. */
export function cacheCaveats({ hashers }: Counts): Message[] {
  const ranBase = hashers.some(({ side }) => side);
  return hashers.flatMap((hasher) => {
    const { cached = 0, rechecked = 0, stale } = hasher.cache ?? {};
    const who = hasherInWords(hasher);
    const trusted = count(cached - rechecked, "cached hash", "cached hashes");
    return [
      cached > rechecked &&
        message`This rests on ${trusted} of ${who}; ${numeral(rechecked)} more were computed again, and agreed.`,
      stale &&
        ranBase &&
        message`Something outside the repository has changed the hashes of ${who}. Only a snapshot can test such a change.`,
    ].flatMap((caveat) => (caveat ? [caveat] : []));
  });
}

const hasherInWords = ({ name, side }: HasherCounts) => message`${side ? "the base's " : ""}${asName(name)}`;
