import fc from "fast-check";
import { expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { countPairs } from "../../../src/metrics/pairs.ts";

const several = (item) => fc.array(item, { minLength: 2, maxLength: 25 });
const ofLength = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const allPairs = (hashes) =>
  hashes.flatMap((a, i) => hashes.slice(i + 1).map((b) => similarity(a, b))).sort((a, b) => a - b);
const unfolded = (histogram) => histogram.flatMap(([value, count]) => new Array(count).fill(value));

test("bits are packed first bit highest, and similarity is the share that agree", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 1, maxLength: 300, size: "max" }),
      (columns) => {
        const [a, b] = [0, 1].map((side) => packBits(columns.length, (index) => columns[index][side]));
        const binary = columns.map(([bit]) => Number(bit)).join("");
        expect(a.hex).toBe(
          BigInt(`0b${binary}`)
            .toString(16)
            .padStart(Math.ceil(columns.length / 4), "0"),
        );
        expect(similarity(a, b)).toBe(columns.filter(([x, y]) => x === y).length / columns.length);
      },
    ),
  );
});

test("all pairs of bit hashes are counted as a plain double loop counts them", () => {
  const bitLists = fc.integer({ min: 1, max: 300 }).chain((bits) => several(ofLength(fc.boolean(), bits)));
  fc.assert(
    fc.property(bitLists, fc.integer({ min: 0, max: 20 }), fc.boolean(), (lists, twentieths, turned) => {
      const shifted = (bits, by) => packBits(bits.length, (index) => bits[(index + by) % bits.length]);
      const hashes = lists.map((bits, index) => ({
        ...shifted(bits, 0),
        ...(turned && index % 3 ? { orientations: [1, 2].map((by) => shifted(bits, by).hex) } : {}),
      }));
      const { histogram, matchesByImage, closest } = countPairs({ hashes, threshold: twentieths / 20 });
      expect(unfolded(histogram)).toEqual(allPairs(hashes));
      expect(matchesByImage).toEqual(
        hashes.map((a) => hashes.filter((b) => a !== b && similarity(a, b) >= twentieths / 20).length),
      );
      expect(closest.map(({ a, b }) => similarity(hashes[a], hashes[b]))).toEqual(
        allPairs(hashes).reverse().slice(0, 10),
      );
    }),
  );
});

test("all pairs of embeddings get their cosine", () => {
  const vectors = fc
    .integer({ min: 1, max: 70 })
    .chain((length) => several(ofLength(fc.integer({ min: -99, max: 99 }), length)));
  fc.assert(
    fc.property(vectors, (lists) => {
      const embeddings = lists.map((values) => Float32Array.from(values));
      const counted = unfolded(countPairs({ hashes: embeddings, threshold: 0.9 }).histogram);
      expect(counted).toEqual(allPairs(embeddings).map((value) => expect.closeTo(value, 4)));
    }),
  );
});
