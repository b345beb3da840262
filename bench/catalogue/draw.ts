// One seeded draw of fixtures, and their hashes under any change.

import { memoize, once } from "es-toolkit";
import { packBits } from "../../src/metrics/hamming.ts";
import type { Hash } from "../../src/metrics/index.ts";
import { randomFrom } from "../../src/support/seeded-random.ts";
import type { Change } from "./change.ts";
import type { Corpus } from "./corpus.ts";
import { BITS, CASES, type Form } from "./spec.ts";
import { centred, gaussianMatrix, multiply, rotationMatrix } from "./vectors.ts";

export interface Draw {
  paths: string[];
  /** For each fixture, the original's hash and then each case's. */
  hashes(change: Change, form: Form): Hash[][];
}

export function drawFixtures({ paths, photos, projection }: Corpus, fixtures: number, index: number): Draw {
  const seed = fixtures * 1_000_000 + index;
  const shuffle = randomFrom(BigInt(-seed));
  const order = paths
    .map((_, photo) => ({ photo, key: shuffle() }))
    .sort((a, b) => a.key - b.key)
    .map(({ photo }) => photo);
  // Positions past the end of the corpus wrap round among the photos that are no fixtures.
  const photoAt = (position: number) =>
    order[position < fixtures ? position : fixtures + ((position - fixtures) % (order.length - fixtures))]!;

  const size = projection[0]!.length;
  const newProjection = once(() => gaussianMatrix(BITS, size, seed));
  const rotation = once(() => rotationMatrix(size, seed));
  // Many changes leave most embeddings as they are, and projecting is the slow step.
  const centredOnce = memoize(centred);
  const projectedOnce = memoize((values: Float32Array) => multiply(projection, values));

  const embeddingsOf = memoize((change: Change) => {
    const facts = { fixtures, random: randomFrom(BigInt(seed)) };
    return Array.from({ length: fixtures }, (_, position) =>
      Array.from({ length: 1 + CASES.length }, (_, variant) => {
        const image = { position, variant };
        const source = { ...image, pipeline: change.pipeline ?? "unchanged", ...change.source?.(image, facts) };
        const raw = photos[photoAt(source.position)]![source.pipeline][source.variant]!;
        const values = change.center === false ? raw : centredOnce(raw);
        return change.embedding?.(values, facts) ?? values;
      }),
    );
  });

  function hashOf(embedding: Float32Array, { reprojected, output = (values) => values }: Change, form: Form): Hash {
    if (form === "embeddings") return output(reprojected ? multiply(rotation(), embedding) : embedding, form);
    const scores = output(reprojected ? multiply(newProjection(), embedding) : projectedOnce(embedding), form);
    return packBits(BITS, (bit) => scores[bit]! >= 0);
  }

  return {
    paths: order.slice(0, fixtures).map((photo) => paths[photo]!),
    hashes: (change, form) => embeddingsOf(change).map((row) => row.map((each) => hashOf(each, change, form))),
  };
}
