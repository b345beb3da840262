import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseParts } from "../../../src/databases/parts.ts";
import { randomFrom } from "../../../src/support/seeded-random.ts";
import { lookUpIn, npy } from "../../support/lists.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const hexOf = (bits) =>
  BigInt(`0b${bits.join("")}`)
    .toString(16)
    .padStart(Math.ceil(bits.length / 4), "0");

/** What a lookup must give, from the similarity of every image to every entry. */
function expectedFrom(scores, threshold) {
  const nearest = scores.map((row) => {
    const similarity = Math.max(...row);
    return similarity >= threshold ? { match: row.indexOf(similarity), similarity } : { similarity };
  });
  const attractors = scores[0]
    .map((_, entry) => [entry, scores.filter((row) => row[entry] >= threshold).length])
    .filter(([, images]) => images > 0)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return { nearest, attractors };
}

test("bits: the index and the scan find what a comparison of all pairs finds", async () => {
  let indexed = 0;
  const lengths = fc.constantFrom(7, 36, 64, 96, 100, 256, 290);
  const inputs = [
    lengths,
    fc.constantFrom(0, 5, 12, 16, 20, 45),
    fc.constantFrom(1, 1, 3),
    fc.boolean(),
    fc.bigInt(),
  ] as const;
  const property = fc.asyncProperty(...inputs, async (bits, share, turns, isSkewed, seed) => {
    const random = randomFrom(seed);
    const maxDistance = Math.floor((bits * share) / 100);
    const centres = times(8, () => times(bits, () => Number(random() < (isSkewed ? 0.1 : 0.5))));
    // Two hashes around one centre are about as far apart as the threshold allows.
    const draw = () => centres[Math.floor(random() * 8)].map((bit) => bit ^ Number(random() * bits < maxDistance / 2));
    const [entries, images] = [times(40, draw), times(turns > 1 ? 100 : 250, () => times(turns, draw))];
    const distance = (a, b) => a.reduce((total, bit, index) => total + (bit ^ b[index]), 0);
    const scores = images.map((own) =>
      entries.map((entry) => (bits - Math.min(...own.map((turn) => distance(turn, entry)))) / bits),
    );
    const threshold = (bits - maxDistance) / bits;
    const always = images.map((_, image) => image % 50 === 7);
    const hashes = images.map(([own, ...others]) => ({ bits, hex: hexOf(own), orientations: others.map(hexOf) }));
    const unpacked = npy("|b1", [40, bits], Uint8Array.from(entries.flat()));
    const found = await lookUpIn(unpacked, hashes, threshold, { allowance: { entries: 0, always } });
    const { nearest, attractors } = expectedFrom(scores, threshold);
    expect(found.nearest).toEqual(nearest.map((each, image) => ("match" in each || always[image] ? each : {})));
    expect(found.attractors).toEqual(attractors);
    if (chooseParts(Math.ceil(bits / 8) * 8, maxDistance, 245)) indexed++;
  });
  await fc.assert(property, { numRuns: 14 });
  expect(indexed).toBeGreaterThan(7);
  expect(indexed).toBeLessThan(14);
});

test("the parts of every index lie apart, and leave no match unfound", () => {
  const inputs = [fc.integer({ min: 1, max: 64 }), fc.nat(80), fc.integer({ min: 100, max: 200_000 })] as const;
  fc.assert(
    fc.property(...inputs, (bytes, maxDistance, probes) => {
      const parts = chooseParts(bytes * 8, maxDistance, probes);
      fc.pre(parts !== undefined);
      for (const [at, { firstBit, width }] of parts.entries())
        expect(firstBit + width).toBeLessThanOrEqual(parts[at + 1]?.firstBit ?? bytes * 8);
      expect(parts.reduce((total, { flips }) => total + flips + 1, 0)).toBe(maxDistance + 1);
    }),
    { numRuns: 20 },
  );
});

test("a list of several blocks: matches, duplicates and flat entries keep their places", async () => {
  const [size, bytes] = [9000, 1024];
  const list = new Uint8Array(size * bytes).fill(0x0f);
  for (let entry = 0; entry < size; entry++) list.set([entry >> 8, entry & 255], entry * bytes);
  list.copyWithin(8500 * bytes, 5 * bytes, 6 * bytes).fill(255, 4096 * bytes, 4097 * bytes);
  const hashes = [5, 8999].map((entry) => ({
    bits: bytes * 8,
    hex: Buffer.from(list.subarray(entry * bytes, (entry + 1) * bytes)).toString("hex"),
  }));
  expect(await lookUpIn(npy("|u1", [size, bytes], list), hashes, 1, { attractors: 2 })).toMatchObject({
    size,
    nearest: [{ match: 5 }, { match: 8999 }],
    attractors: [
      [5, 1],
      [8500, 1],
    ],
    repeats: { count: 1, examples: [[8500, 5]] },
    flat: { count: 1, examples: [4096] },
  });
});

test.each([5, 16])("embeddings of %i values: the same matches as cosines in double precision", async (length) => {
  const random = randomFrom(3n);
  const draw = () => Float32Array.from(times(length, () => 9 * (random() - 0.5)));
  const [entries, images] = [times(2500, draw), times(30, draw)];
  entries[2400] = entries[3];
  entries[7].fill(0);
  images[0].fill(0);
  images[1] = entries[3].map((value) => value * 2);
  const dot = (a, b) => a.reduce((total, value, at) => total + value * b[at], 0);
  const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || Number(dot(a, a) + dot(b, b) === 0);
  const scores = images.map((image) => entries.map((entry) => Math.round(cosine(image, entry) * 1e5) / 1e5));
  // One image is exactly on the threshold.
  const threshold = Math.max(...scores[2]);
  const file = npy("<f4", [2500, length], Float32Array.from(entries.flatMap((entry) => [...entry])));
  const found = await lookUpIn(file, images, threshold);
  const { nearest, attractors } = expectedFrom(scores, threshold);
  expect(found.nearest).toEqual(nearest.map((each) => ({ ...each, similarity: expect.closeTo(each.similarity, 4) })));
  expect(found).toMatchObject({ attractors, repeats: { examples: [[2400, 3]] }, flat: { count: 1, examples: [7] } });
});
