// How often the false-match bounds of 60 random photos hold the rate of all of them.
//   npx tsx bench/calibrate-bound.ts RESULTS.json [DRAWS]

import { createHash } from "node:crypto";
import { sum } from "es-toolkit";
import { markdownTable } from "markdown-table";
import { readResults } from "../src/baseline/results-file.ts";
import { falseMatchBounds } from "../src/checks/figures/interval.ts";
import { countPairs } from "../src/metrics/pairs.ts";
import { decodeHashes } from "../src/metrics/stored.ts";
import { percent } from "../src/support/text.ts";

const SAMPLE = 60;
const [file = "", draws = "1000"] = process.argv.slice(2);
const { hashers, fixtures } = await readResults(file);

const samples = Array.from({ length: Number(draws) }, (_, draw) => {
  const keys = createHash("shake256", { outputLength: 4 * fixtures.length })
    .update(`${draw}`)
    .digest();
  return [...fixtures.keys()].sort((a, b) => keys.readUInt32LE(4 * a) - keys.readUInt32LE(4 * b)).slice(0, SAMPLE);
});

const rows = Object.entries(hashers).flatMap(([name, hasher]) =>
  [0.75, 0.8, 0.85].map((threshold) => {
    const hashes = decodeHashes(hasher);
    const rate = sum(countPairs({ hashes, threshold }).matchesByImage) / (hashes.length * (hashes.length - 1));
    const bounds = samples.map((sample) => {
      const { matchesByImage } = countPairs({ hashes: sample.map((index) => hashes[index]!), threshold });
      return falseMatchBounds(matchesByImage.map((matches) => ({ matches, pairs: SAMPLE - 1 })));
    });
    const share = (holds: (bound: (typeof bounds)[number]) => boolean) =>
      percent(bounds.filter(holds).length / bounds.length, 1);
    const median = bounds.map(({ high }) => high).sort((a, b) => a - b)[bounds.length >> 1]!;
    return [
      name,
      `${threshold}`,
      rate.toFixed(5),
      share(({ high }) => high >= rate),
      share(({ low }) => low <= rate),
      rate > 0.002 ? `${(median / rate).toFixed(1)}×` : "",
    ];
  }),
);
console.log(
  markdownTable([
    ["Hasher", "Threshold", "Rate", "Upper bound holds", "Lower bound holds", "Median upper bound"],
    ...rows,
  ]),
);
