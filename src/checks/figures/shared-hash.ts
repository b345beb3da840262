import { maxBy, uniqBy } from "es-toolkit";
import type { Grouping } from "../../dataset/groups.ts";
import type { HasherCounts } from "../../measure/counts.ts";
import { formatHash, similarity } from "../../metrics/hash.ts";
import { scanScores } from "../../metrics/pairs.ts";
import { countFrom } from "../../results/histogram.ts";
import { groupBy } from "../../support/collections.ts";

/** Two pictures with one hash may be a re-upload that the spec does not list. Three point to the hasher. */
const MIN_PICTURES = 3;

/** The ids of the most different pictures that have one hash, one for each group, if there are enough to count. */
export function mostWithOneHash(
  { originals, different }: HasherCounts,
  { members, groupOf }: Grouping,
): number[] | undefined {
  if (countFrom(different!.histogram, 1) < MIN_PICTURES - 1) return undefined;
  // The hash of a declined image, alone or in a combination, is shared without matching.
  const hashed = members.filter((id) => similarity(originals[id]!, originals[id]!) === 1);
  const sets = [...groupBy(hashed, (id) => formatHash(originals[id]!)).values()];
  // Hashes whose texts differ can have a similarity of 1 too, as a vector and its multiple do.
  const leaders = [...sets.keys()];
  scanScores({
    references: sets.map(([id]) => originals[id!]!),
    floor: () => 1,
    onScore(a, b, score) {
      if (score === 1 && leaders[a] === a && leaders[b] === b) leaders[b] = a;
    },
  });
  const joined = [...groupBy(sets.keys(), (set) => leaders[set]).values()].map((some) =>
    uniqBy(
      some.flatMap((set) => sets[set]!),
      (id) => groupOf[id],
    ),
  );
  const most = maxBy(joined, ({ length }) => length) ?? [];
  return most.length >= MIN_PICTURES ? most : undefined;
}
