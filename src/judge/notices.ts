import type { Measurement } from "../measure/assemble.ts";
import { isEmbedding } from "../results/hash.ts";
import { count, quote, someNames } from "../text.ts";

/** What a reader should know about the fixtures. `names` are those of the measured hashers that the user defined. */
export function fixtureNotices({ fixtures, remarks, hashers }: Measurement, names: string[]): string[] {
  const grouped = <Key>(keys: (Key | undefined)[]) => {
    const groups = new Map<Key, string[]>();
    for (const [index, key] of keys.entries()) {
      if (key === undefined) continue;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(fixtures[index]!.path);
    }
    return [...groups];
  };
  const remarked = (prefix: string, list: (string | undefined)[]) =>
    grouped(list).map(
      ([remark, paths]) =>
        `${prefix}${count(paths.length, "fixture is", "fixtures are")} ${remark}: ${someNames(paths, 10)}.`,
    );
  return [
    ...grouped(fixtures.map(({ identicalTo }) => identicalTo)).map(
      ([first, paths]) =>
        `Identical fixtures, counted once among the pairs of different images: ${someNames([fixtures[first]!.path, ...paths], 10)}.`,
    ),
    ...remarked("", remarks),
    ...names.flatMap((name, index) =>
      remarked(
        `For ${quote(name)}, `,
        hashers[index]!.originals.map((hash) => (isEmbedding(hash) ? undefined : hash.remark)),
      ),
    ),
    ...(hashers[0]!.pairs ? [] : ["False matches were not measured: that takes at least two different images."]),
  ];
}
