// What shows before unfolding must not mislead: no loss behind a harmless title, no wrong cause and no wrong cure.

import { describe, expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { bitsOf } from "../../../src/support/bits.ts";
import { lengthOf, unfolded } from "../../support/comment.ts";
import { judged, randomBits, wobble } from "../../support/made-up-run.ts";

const shown = (options) => unfolded(renderMarkdown(judged(options)));
const hasher = (more) => ({ hashers: { h: { type: "phash", ...more } } });
const flipped = (hash, flips) => packBits(hash.bits, (bit) => bitsOf(hash)[bit] !== Number(bit < flips));
const renewed = (at) => randomBits(`new ${at}`);
const baseline = judged();

describe("new hashes do not hide", () => {
  const tests = [{ transform: "grayscale" }, { name: "Swap", transform: "flip", expect: { "max-similarity": 0.75 } }];
  const swapped = (level) => ({ spec: { tests }, score: (_, id) => (id === "flip" ? level : 0.95) });

  test.each([
    [0.95, "a copy is still 95.0% similar to its original, and the spec allows 75.0%"],
    [0.7, "copies are 70.0% similar to their originals, up from 50.0%"],
  ])("an edit that must change the hash, now at %d", (level, detail) => {
    expect(shown({ ...swapped(level), original: renewed, baseline: judged(swapped(0.5)) })).toContain(
      `overlooks edits that must change the hash.** <br>After \`Swap\`, ${detail}.`,
    );
  });

  test("a loss since the anchor", () => {
    const step = (n, earlier) => ({
      original: (at) => flipped(randomBits(at), n),
      score: (at) => 0.95 - n * 0.012 + wobble(at, n) / 1e4,
      baseline: earlier,
    });
    expect(shown(step(2, judged(step(1, baseline))))).toMatch(/worse over several changes.*from 95.0% to 92.6%/);
  });

  test("a limit without a wording of its own", () => {
    const spec = { distinct: { expect: { "min-auc": 0.999 } } };
    const score = (at) => (at === 0 ? 0.3 : 0.95);
    expect(shown({ spec, score, original: renewed, baseline: judged({ spec, score }) })).toMatch(/AUC.*at least 99.9%/);
  });

  test("a fall that may be chance", () => {
    const score = (at) => (at < 4 ? 0.76 : 0.95);
    const before = judged({ score: (at) => (at < 4 ? 0.77 : 0.95) });
    const text = shown({ original: (at) => flipped(randomBits(at), 1), score, baseline: before });
    expect(text).toMatch(/may be worse, and gives other hashes.*86.7% of the copies match, down from 100.0%/);
  });
});

describe("no praise", () => {
  test("for a fault on one image", () => {
    const text = shown({ original: (at) => (at === 3 ? packBits(64, () => false) : randomBits(at)), baseline });
    expect(text).toMatch(/\*\*`h` no longer matches some stored hashes.*check what the hasher does with the others/);
  });

  test("beside a failure, once the new hashes are accepted", () => {
    const spec = { tests: [{ transform: "flip", expect: { "min-similarity": 0.99 } }] };
    const text = shown({ spec, original: renewed, accept: ["compatibility"], baseline: judged({ spec }) });
    expect(text).toContain("Accepted: **`h` no longer matches stored hashes.**");
  });

  test("for more false matches that no check limits", () => {
    const spec = { distinct: false };
    const text = shown({ spec, original: (at) => renewed(at === 1 ? 0 : at), baseline: judged({ spec }) });
    expect(text).toMatch(/may be worse.*It gives more false matches\./);
  });

  test("on two images", () => {
    const text = shown({ fixtures: 2, original: renewed, baseline: judged({ fixtures: 2, score: () => 0.7 }) });
    expect(text).not.toContain("better");
    expect(text).toContain("Too few images for a statistical test.");
  });
});

describe("the cause and the cure", () => {
  test("a new threshold is blamed for missed copies, and never for new hashes", () => {
    expect(shown({ spec: hasher({ threshold: 0.97 }), baseline })).toContain("so check the new threshold");
    expect(shown({ spec: hasher({ threshold: 0.8 }), original: renewed, baseline })).not.toContain("`threshold`");
  });

  test("a sound model with another scale needs another threshold", () => {
    const model = (shared, length, level) => ({
      spec: hasher({ threshold: 0.5 }),
      original: (at) =>
        Float32Array.from({ length }, (_, axis) => Math.sqrt(axis === 30 ? shared : axis === at ? 1 - shared : 0)),
      score: (at) => level + wobble(at) / 1e4,
    });
    const text = shown({ ...model(0.55, 48, 0.99), baseline: judged(model(0.4, 32, 0.8)) });
    expect(text).toContain("needs a stricter threshold of its own: one above every wrong pair keeps 100.0%");
  });

  test("only the hasher whose hashes changed is told to re-index", () => {
    const spec = { hashers: { a: { type: "phash" }, b: { type: "phash" } } };
    const original = (at, name) => (name === "a" ? randomBits(at) : renewed(at));
    const text = shown({ spec, original, score: () => 0.7, baseline: judged({ spec }) });
    expect(text.match(/.*\*\*`a` finds fewer.*/)[0]).not.toContain("re-index");
    expect(text).toMatch(/\*\*`b` finds fewer.*re-index/);
  });

  test("a comparison with another hasher speaks of no change and no stored hashes", () => {
    const pair = (score) => ({
      spec: {
        hashers: { port: { type: "phash" }, h: { type: "phash" } },
        regression: { against: { port: "h" }, compatible: false },
      },
      original: (at, name) => randomBits(name + at),
      score,
    });
    const worse = pair((_, __, name) => (name === "port" ? 0.7 : 0.95));
    const text = shown({ ...worse, baseline: judged(worse) });
    expect(text).toContain("0.0% of the copies match, against 100.0% for `h`.");
    expect(text).not.toMatch(/what changed|stored/i);
    const unsure = pair((at, _, name) => (at >= 4 ? 0.95 : name === "port" ? 0.76 : 0.77));
    expect(shown({ ...unsure, baseline: judged(unsure) }).match(/.*may be worse/g)).toEqual([
      "**`port` (beside `h`) may be worse",
    ]);
  });
});

describe("the summary names", () => {
  const spec = { distinct: { scale: { queries: 1000, database: 1e6, "max-false-matches": 1 } } };

  test("a budget that is broken, or not conclusive", () => {
    const original = (at) => (at === 1 ? flipped(randomBits(0), 11) : randomBits(at));
    expect(shown({ spec, original })).toMatch(/would give about 2.3 million false matches.*the budget is 1\./);
    expect(shown({ spec, baseline })).toMatch(/`max-false-matches` for `h`.*images would settle it/);
    expect(lengthOf(renderMarkdown(judged({ spec, baseline }))).lines).toBe(4);
  });

  test("false matches that rose within the tolerance, although no fixture's hash changed", () => {
    const withTwins = (twins) => ({ extra: 20, original: (at) => randomBits(twins.includes(at) ? at - 1 : at) });
    const text = shown({ ...withTwins([31, 33, 35]), baseline: judged(withTwins([31, 33])) });
    expect(text).toContain("2 → 3 of 1,225 pairs");
    expect(text).not.toContain("No change found");
  });

  test("what was not compared", () => {
    const hashers = { h: { type: "phash" }, g: { type: "phash" } };
    expect(shown({ spec: { hashers }, fixtures: 32, baseline })).toContain("not compared: 1 hasher, 2 images.");
  });
});
