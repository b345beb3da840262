// How often the baseline gate raises a false alarm, and how often it catches a real fall.
//   npx tsx bench/calibrate-gate.ts MODEL.onnx [PAIRS]
// The model takes 224×224 pixels with mean and std 0.5. Equally good hashers are its random projections.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { markdownTable } from "markdown-table";
import { type Baseline, noBaseline } from "../src/baseline/baseline.ts";
import { checkRun } from "../src/commands/steps/check.ts";
import { findDataset } from "../src/dataset/dataset.ts";
import { finishHash } from "../src/hashers/define.ts";
import { openHasher } from "../src/hashers/setup.ts";
import { subjectOf } from "../src/hashers/subject.ts";
import { scopedAsync } from "../src/kernels/memory.ts";
import type { Measurement } from "../src/measure/measurement.ts";
import { decode } from "../src/media/decode.ts";
import { dot } from "../src/metrics/cosine.ts";
import { packBits } from "../src/metrics/hamming.ts";
import { similarity } from "../src/metrics/hash.ts";
import type { Hash } from "../src/metrics/index.ts";
import type { Results } from "../src/results/results.ts";
import { parseSpec } from "../src/spec/spec.ts";
import { percent } from "../src/support/text.ts";
import { applyChain } from "../src/transforms/chain.ts";
import { withPool } from "../src/workers/pool.ts";

const [model = "", pairs = "1000"] = process.argv.slice(2);
const spec = parseSpec(
  `
fixtures: fixtures/photos
hashers:
  it: { type: onnx, model: ${JSON.stringify(resolve(model))}, input: { size: 224, mean: 0.5, std: 0.5 }, center: true, threshold: 0.85 }
regression: { compatible: false }
distinct: false
tests:
  - transform: { jpeg: { quality: [90, 75, 50, 30, 10] } }
  - transform: { resize: { scale: [0.75, 0.5, 0.25] } }
  - transform: { blur: { sigma: [1, 2, 4] } }
  - transform: { rotate: { degrees: [2, 5, 15] } }
  - transform: { crop: { amount: [0.05, 0.1, 0.2] } }
  - transform: { pad: { amount: [0.05, 0.1] } }
  - transform: { brightness: { factor: [0.7, 1.3] } }
  - transform: { contrast: { factor: [0.7, 1.3] } }
  - transform: { gamma: { gamma: [0.7, 1.5] } }
  - transform: { gaussian-noise: { sigma: [0.02, 0.05, 0.1] } }
  - transform: flip
  - transform: grayscale`,
  "hashproof.yml",
);

/** For each fixture, the original's embedding and then each case's. */
const embeddings: Float32Array[][] = [];
const embed = await openHasher(spec.hashers[0]!);
for (const { file, path } of (await findDataset(spec)).items) {
  await scopedAsync(async () => {
    const image = await decode(readFileSync(file), "viewer");
    const row = [];
    for (const steps of [[], ...spec.cases.map((each) => each.steps)]) {
      const edited = await applyChain(image, steps, { seed: 0, folder: ".", sha256: path });
      row.push(await finishHash(embed(subjectOf(edited))));
    }
    embeddings.push(row as Float32Array[]);
  });
}

/** Every embedding times a seeded Gaussian matrix of 96 rows. */
function project(seed: number): Float32Array[][] {
  const size = embeddings[0]![0]!.length;
  const bytes = createHash("shake256", { outputLength: 96 * size * 4 })
    .update(`${seed}`)
    .digest();
  const uniform = (index: number) => (bytes.readUInt16LE(2 * index) + 0.5) / 65_536;
  const normal = (index: number) =>
    Math.sqrt(-2 * Math.log(uniform(2 * index))) * Math.cos(2 * Math.PI * uniform(2 * index + 1));
  const matrix = Array.from({ length: 96 }, (_, row) =>
    new Float32Array(size).map((_, column) => normal(row * size + column)),
  );
  return embeddings.map((row) =>
    row.map((embedding) => Float32Array.from(matrix, (weights) => dot(weights, embedding))),
  );
}

interface Scored {
  threshold: number;
  rows: { original: Hash; similarities: number[] }[];
}

function score(hashes: Hash[][], threshold: number): Scored {
  const rows = hashes.map(([original, ...copies]) => ({
    original: original!,
    similarities: copies.map((copy) => similarity(original!, copy)),
  }));
  return { threshold, rows };
}

function run({ threshold, rows }: Scored, stored?: Results): Promise<Results> {
  const hasher = { ...spec.hashers[0]!, rule: { threshold } };
  const measurement: Measurement = {
    hashers: [{ ...hasher, fingerprint: "", hashes: new Map(rows.entries()) }],
    cases: spec.cases.map(({ id }) => ({ id, signature: "" })),
    items: rows.map((_, id) => ({
      id,
      role: "fixture",
      path: `${id}`,
      sha256: `${id}`,
      pixels: `${id}`,
      unchangedBy: [],
    })),
  };
  const plan = { spec: { ...spec, hashers: [hasher] }, relations: { same: [], pairs: [] }, notices: [] };
  const baseline: Baseline = stored ? { kind: "stored", run: stored, source: [] } : noBaseline();
  return withPool({}, (pool) => checkRun(plan, baseline, measurement, pool, { accept: ["loosened"], keys: [] }));
}

function damaged(
  { threshold, rows }: Scored,
  column: number,
  harm: (similarity: number, fixture: number) => number,
): Scored {
  const harmed = rows.map(({ original, similarities }, fixture) => ({
    original,
    similarities: similarities.with(column, harm(similarities[column]!, fixture)),
  }));
  return { threshold, rows: harmed };
}

const asBits = (scores: Float32Array[][]) =>
  score(
    scores.map((row) => row.map((each) => packBits(96, (bit) => each[bit]! >= 0))),
    0.85,
  );
const asCosines = (scores: Float32Array[][]) => score(scores, 0.85);
/** A constant extra value maps each cosine c to (1 + c)/2: the same model on another scale. */
function rescaled(scores: Float32Array[][]): Scored {
  return score(
    scores.map((row) => row.map((each) => Float32Array.of(...each, Math.sqrt(dot(each, each))))),
    0.925,
  );
}

const counts = new Map<string, number>();
let earlier: { bits: Results; cosines: Results } | undefined;
for (let seed = 0; seed <= Number(pairs); seed++) {
  const scores = project(seed);
  const [bits, cosines] = [asBits(scores), asCosines(scores)];
  const column = seed % spec.cases.length;
  const tally = async (name: string, running: Promise<Results>, wanted?: string) => {
    const results = await running;
    const alarm = results.failures.some((failure) => wanted === undefined || failure.case === wanted);
    counts.set(name, (counts.get(name) ?? 0) + Number(alarm));
  };
  if (earlier) {
    const { id } = spec.cases[column]!;
    await tally("Bits, equally good: false alarms", run(bits, earlier.bits));
    await tally(
      "Bits, one case 5 points lower: caught",
      run(
        damaged(bits, column, (value) => value - 0.05),
        earlier.bits,
      ),
      id,
    );
    await tally("Cosines, equally good: false alarms", run(cosines, earlier.cosines));
    await tally("Cosines, equally good on another scale: false alarms", run(rescaled(scores), earlier.cosines));
    await tally(
      "Cosines, half the copies of one case lost: caught",
      run(
        damaged(cosines, column, (value, fixture) => (fixture % 2 ? 0 : value)),
        earlier.cosines,
      ),
      id,
    );
  }
  earlier = { bits: await run(bits), cosines: await run(cosines) };
}
console.log(
  markdownTable([
    ["Comparison", "Runs"],
    ...[...counts].map(([name, alarms]) => [name, percent(alarms / Number(pairs), 1)]),
  ]),
);
