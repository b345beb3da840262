import { groupBy } from "../dataset/groups.ts";
import type { Measurement } from "../measure/pair-counts.ts";
import { isEmbedding } from "../metrics/hash.ts";
import type { Case } from "../spec/spec.ts";
import { count, quote, someNames } from "../support/text.ts";

/** What a reader should know about the images. `names` are those of the measured hashers that the user defined. */
export function fixtureNotices({ fixtures, images, hashers }: Measurement, names: string[]): string[] {
  const named = (rows: number[]) =>
    someNames(
      rows.map((row) => images[row]!.path),
      10,
    );
  const remarked = (prefix: string, remarkOf: (row: number) => string | undefined) =>
    [...groupBy(images.keys(), remarkOf)].map(
      ([remark, rows]) => `${prefix}${count(rows.length, "image is", "images are")} ${remark}: ${named(rows)}.`,
    );
  return [
    ...[...groupBy(fixtures.keys(), (row) => fixtures[row]!.identicalTo)].map(
      ([first, rows]) =>
        `Identical fixtures, counted once among the pairs of different images: ${named([first, ...rows])}.`,
    ),
    ...remarked("", (row) => images[row]!.remark),
    ...names.flatMap((name, index) =>
      remarked(`For ${quote(name)}, `, (row) => {
        const hash = hashers[index]!.originals[row]!;
        return isEmbedding(hash) ? undefined : hash.remark;
      }),
    ),
    ...(hashers[0]!.different ? [] : ["False matches were not measured: that takes at least two different images."]),
  ];
}

/** Such a case passes whatever the hasher does. One point of a curve, such as a turn by 0°, may be meant to. */
export function caseNotices(cases: Case[], idle: string[]): string[] {
  const isIdle = new Set(idle);
  const alive = new Set(cases.filter(({ id }) => !isIdle.has(id)).map(({ curve }) => curve?.id));
  const alone = new Set(cases.filter(({ curve }) => !(curve && alive.has(curve.id))).map(({ id }) => id));
  const ids = idle.filter((id) => alone.has(id));
  if (ids.length === 0) return [];
  return [`${count(ids.length, "case")} left every fixture as it was, and so tested nothing: ${someNames(ids, 10)}.`];
}
