// Runs a spec's checks on a simulated dataset, with no image. Its pairs are dependent as real ones are: the copies of
// one picture are hard together, and some pictures resemble many others.

import { type Baseline, noBaseline } from "../src/baseline/baseline.ts";
import { checkCounts } from "../src/commands/steps/check.ts";
import { groupItems } from "../src/dataset/groups.ts";
import { countsOf, pairTasks } from "../src/measure/counts.ts";
import type { Measurement } from "../src/measure/measurement.ts";
import { packBits } from "../src/metrics/hamming.ts";
import { countPairs } from "../src/metrics/pairs.ts";
import type { Results } from "../src/results/results.ts";
import { parseSpec } from "../src/spec/spec.ts";
import { sha256Of } from "../src/support/digest.ts";
import { randomFrom } from "../src/support/seeded-random.ts";

const BITS = 64;

export interface Shape {
  /** Pictures with copies. */
  groups: number;
  /** The most copies that one has. */
  copies: number;
  distractors: number;
  /** Whether the copies are queries. If not, all pairs are compared. */
  queries: boolean;
}

/** `seed` decides the pictures, and `hasherSeed` the noise that a hasher adds. `noise` scales that of the copies. */
export interface Simulation extends Shape {
  seed: number;
  hasherSeed?: number;
  noise?: number;
  baseline?: Results;
}

const spec = parseSpec(
  JSON.stringify({
    hashers: { h: { type: "phash", "max-distance": 12 } },
    datasets: { d: { clusters: "." } },
    regression: { compatible: false },
  }),
  "hashproof.yml",
);

export function simulate({ seed, hasherSeed = 0, noise = 1, baseline, ...shape }: Simulation): Results {
  const [ofPictures, ofHasher] = [randomFrom(BigInt(seed)), randomFrom(BigInt(seed) + (BigInt(hasherSeed + 1) << 32n))];
  const normal = () => Math.sqrt(-2 * Math.log(1 - ofHasher())) * Math.cos(2 * Math.PI * ofHasher());
  const images = Array.from({ length: shape.groups + shape.distractors }, (_, label) => {
    // One picture in ten leans towards a common one, as objects on a white ground do.
    const lean = ofPictures() < 0.1 ? 1 + ofPictures() : 0;
    const picture = Array.from({ length: BITS }, () => lean + normal());
    const hardness = 1.3 * ofPictures();
    const copies = label < shape.groups ? 1 + Math.floor(ofPictures() * shape.copies) : 0;
    return Array.from({ length: 1 + copies }, (_, copy) => {
      const strength = copy === 0 ? 0 : noise * hardness * (0.75 + ofPictures() / 2);
      const values = picture.map((value) => value + strength * normal());
      return { label, isQuery: shape.queries && copy > 0, hash: packBits(BITS, (bit) => values[bit]! > 0) };
    });
  })
    .flat()
    .map((each, image) => ({ ...each, image }));

  const items = images.map(({ image: id }) => {
    const sha256 = sha256Of(`${seed} ${id}`);
    return { id, role: "reference" as const, path: `${id}.jpg`, sha256, pixels: sha256, unchangedBy: [] };
  });
  const hashes = new Map(images.map(({ image, hash }) => [image, { original: hash, similarities: [] }]));
  const measurement: Measurement = { items, cases: [], hashers: [{ ...spec.hashers[0]!, fingerprint: "", hashes }] };
  const queries = images.filter(({ isQuery }) => isQuery).map(({ image, label }) => ({ image, labels: [label] }));
  const references = images.filter(({ isQuery }) => !isQuery);
  const datasets = [{ name: "d", references, queries: shape.queries ? queries : undefined }];
  const grouping = groupItems(items, []);
  const counts = countsOf(measurement, grouping, pairTasks(measurement, grouping).map(countPairs), datasets);
  const earlier: Baseline = baseline ? { kind: "stored", run: baseline, source: ["the simulation"] } : noBaseline();
  const plan = { spec, relations: { same: [], pairs: [], datasets }, notices: [] };
  return checkCounts(plan, earlier, counts, { accept: [], keys: [] });
}
