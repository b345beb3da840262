// How often a threshold that is advised from some of a run's photos meets its target on the photos that were left out.
//   npx tsx bench/calibrate-advice.ts RESULTS.json [DRAWS]

import { createHash } from "node:crypto";
import { range } from "es-toolkit";
import { markdownTable } from "markdown-table";
import { readResults } from "../src/baseline/results-file.ts";
import { safeThreshold } from "../src/checks/figures/safe-threshold.ts";
import { countPairs, scanScores } from "../src/metrics/pairs.ts";
import { decodeHashes } from "../src/metrics/stored.ts";
import { percent } from "../src/support/text.ts";

/** Each target with the photos to draw, of which 30, 60 and 125 are close to the fewest that can vouch for one. */
const TRIALS = [
  { target: 0.02, photos: 30 },
  { target: 0.005, photos: 60 },
  { target: 0.01, photos: 125 },
  { target: 0.001, photos: 125 },
];
const [file = "", draws = "1000"] = process.argv.slice(2);
const { hashers, fixtures } = await readResults(file);

const shuffles = range(Number(draws)).map((draw) => {
  const keys = createHash("shake256", { outputLength: 4 * fixtures.length })
    .update(`${draw}`)
    .digest();
  return [...fixtures.keys()].sort((a, b) => keys.readUInt32LE(4 * a) - keys.readUInt32LE(4 * b));
});

const rows = Object.entries(hashers).flatMap(([name, hasher]) => {
  const all = decodeHashes(hasher);
  const scores = all.map(() => all.map(() => 0));
  scanScores({
    references: all,
    floor: () => -1,
    onScore(a, b, similarity) {
      scores[a]![b] = scores[b]![a] = similarity;
    },
  });
  const rateAmong = (photos: number[], threshold: number) => {
    let matches = 0;
    for (const a of photos) for (const b of photos) if (a < b && scores[a]![b]! >= threshold) matches++;
    return matches / ((photos.length * (photos.length - 1)) / 2);
  };
  return TRIALS.map(({ target, photos }) => {
    const rates = shuffles.flatMap((shuffle) => {
      const hashes = shuffle.slice(0, photos).map((index) => all[index]!);
      // From a threshold that lets everything match, the advice is the loosest line that it would ever offer.
      const { histogram, matchesByImage } = countPairs({ hashes, threshold: 0 });
      const groups = matchesByImage.map((matches) => ({ matches, pairs: photos - 1 }));
      const sample = {
        hashes,
        histogram,
        groups,
        groupIndexes: range(photos),
        threshold: 0,
        cases: [],
        mustDiffer: [],
      };
      const { threshold } = safeThreshold(sample, target);
      return threshold === undefined ? [] : [rateAmong(shuffle.slice(photos), threshold)];
    });
    const met = rates.filter((rate) => rate <= target).length;
    return [name, `${target}`, `${photos}`, `${rates.length}`, rates.length > 0 ? percent(met / rates.length, 1) : ""];
  });
});
console.log(markdownTable([["Hasher", "Target", "Photos drawn", "Lines advised", "Meet the target"], ...rows]));
