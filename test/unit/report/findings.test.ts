import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { reportOf } from "../../../src/report/report.ts";
import { renderTerminal } from "../../../src/report/terminal/index.ts";
import { bitsOf } from "../../../src/support/bits.ts";
import { lengthOf, unfolded } from "../../support/comment.ts";
import { judged, randomBits, wobble } from "../../support/made-up-run.ts";

const shown = (results) => unfolded(renderMarkdown(results));
const hasher = (more = {}) => ({ hashers: { h: { type: "phash", ...more } } });
const flipped = (hash, flips) => packBits(hash.bits, (bit) => bitsOf(hash)[bit] !== Number(bit < flips));
/** Only the first bits depend on the image. */
const collapsed = (fixture) => packBits(64, (bit) => bit < 20 && bitsOf(randomBits(`${fixture} new`))[bit] === 1);
const baseline = judged({ spec: hasher({ version: "float32" }) });

describe("one cause gives one finding", () => {
  test("a collapse, which no threshold and no label is offered for", () => {
    const results = judged({ spec: hasher({ version: "int8" }), original: collapsed, score: () => 0.85, baseline });
    expect(new Set(results.failures.map(({ kind }) => kind)).size).toBe(4);
    expect(reportOf(results).findings).toMatchObject([{ failures: results.failures }]);
    expect(shown(results)).toContain("**`h` (`float32` → `int8`) gives different images nearly the same hash.**");
    expect(shown(results)).not.toMatch(/stricter|accept|re-index/);
    expect(renderMarkdown(results)).toContain("`hashproof:accept-separation`");
    expect(renderTerminal(results).split("\n").slice(-13).join()).toContain("nearly the same hash");
  });

  test("the same limit, missed by three hashers", () => {
    const hashers = { a: { type: "phash" }, b: { type: "phash" }, c: { type: "phash" } };
    const tests = [{ name: "Upload", transform: { jpeg: { quality: [90, 30] } }, expect: { "match-rate": 0.9 } }];
    const results = judged({ spec: { hashers, tests }, score: (_, id) => (id.includes("30") ? 0.5 : 1) });
    expect(reportOf(results).findings).toHaveLength(1);
    expect(shown(results)).toContain(
      "After `Upload (quality 30)`, 0.0% of the copies match, and the spec expects 90.0%.",
    );
    expect(shown(results)).toContain("also fail for `b`, `c`");
  });

  test("a changed hasher and a weaker spec are two, and each weakening is named", () => {
    const spec = { ...hasher({ threshold: 0.75 }), tests: [{ transform: { jpeg: { quality: 90 } } }] };
    const text = shown(judged({ spec, original: (at) => flipped(randomBits(at), 1), baseline }));
    expect(text).toMatch(/gives other hashes[\s\S]*checks less than before.*`threshold`.*no longer tested/);
  });
});

describe("advice", () => {
  const twins = (distance) => (at) => (at % 2 ? flipped(randomBits(at - 1), distance) : randomBits(at));
  const gated = { distinct: { "max-false-match-rate": 0 } };

  test("a stricter threshold is advised only where one would help", () => {
    expect(shown(judged({ spec: gated, original: twins(12) }))).toContain("make the threshold stricter");
    expect(shown(judged({ spec: gated, original: twins(1) }))).toMatch(/fix the hasher.*lose 100.0% of the copies/);
    const identical = judged({ spec: gated, original: twins(0) });
    expect(shown(identical)).toContain("No threshold can tell those two apart.");
    expect(renderMarkdown(identical) + renderTerminal(identical)).not.toMatch(/stricter|tighten/);
  });

  test("two implementations that differ get their hashes, and no advice to re-index", () => {
    const spec = { hashers: { port: { type: "phash" }, h: { type: "phash" } }, regression: { against: { port: "h" } } };
    const results = judged({
      spec,
      original: (at, name) => flipped(randomBits(at), name === "port" && at === 3 ? 40 : 0),
    });
    const [theirs, ours] = [randomBits(3).hex, flipped(randomBits(3), 40).hex];
    expect(shown(results)).toContain(`the two hashes are \`${theirs}\` and \`${ours}\`, 40 bits apart`);
    expect(renderMarkdown(results) + renderTerminal(results)).not.toMatch(/re-index|stored/i);
  });

  test("a hash that moved a little shows both values, and is not said to stop working", () => {
    const original = (at) => flipped(randomBits(at), at === 4 ? 2 : at === 7 ? 1 : 0);
    const results = judged({ original, baseline: judged() });
    expect(shown(results)).toContain(`\`${randomBits(4).hex}\` and \`${original(4).hex}\`, 2 bits apart`);
    expect(shown(results)).toContain("30 of 30; 28 identical");
    expect(renderMarkdown(results)).not.toMatch(/stop working|re-index/);
  });
});

describe("is it better?", () => {
  /** Unit vectors whose cosines are `shared` for different images. */
  const embedding = (shared, length) => (at) =>
    Float32Array.from({ length }, (_, axis) =>
      axis === 30 ? Math.sqrt(shared) : axis === at ? Math.sqrt(1 - shared) : 0,
    );
  const model = (version, shared, length, { spec, ...more } = {}) =>
    judged({
      spec: { ...hasher({ version, threshold: 0.85 }), ...spec },
      original: embedding(shared, length),
      score: (at) => 0.95 + wobble(at) / 1e4,
      ...more,
    });

  const old = model("resnet", 0.708, 32);

  test("a model with more room between copies and wrong pairs is better, and still needs a re-index", () => {
    const text = shown(model("dino", 0.354, 48, { baseline: old }));
    expect(text).toContain("(`resnet` → `dino`) is better, but cannot use stored hashes.");
    expect(text).toMatch(/Both find every copy.*from 24.2 points to 59.6 points.*re-index/);
    expect(text).toContain("| 70.8% → 35.4% |");
  });

  test("one with the same room does as well", () => {
    const text = shown(
      model("twin", 0.708, 48, { baseline: old, spec: { regression: { compatible: false } }, accept: ["loosened"] }),
    );
    expect(text).toMatch(/does as well on these images.*stays at 24.2 points.*Stored hashes stop matching/);
  });

  test("more copies found is better only without more false matches", () => {
    const weak = judged({ score: (at) => (at < 20 ? 0.7 : 0.95) });
    const options = { original: (at) => randomBits(`new ${at}`), baseline: weak };
    expect(shown(judged(options))).toMatch(/is better.*finds 100.0% of the copies, up from 33.3%/);
    const confused = shown(judged({ ...options, original: (at) => randomBits(`new ${at === 1 ? 0 : at}`) }));
    expect(confused).toMatch(/is better in part.*more false matches/);
  });
});

test("a pass with no change is a heading, a sentence and a fold", () => {
  expect(shown(judged({ baseline: judged() })).split(/\n+/)).toEqual([
    "## ✅ hashproof: all 8 checks passed",
    "1 hasher, 30 images, 3 edits. Compared with the test's. No change found.",
    "All figures",
  ]);
});

test("a case is named by its test and strength, and by its id only where that name would be ambiguous", () => {
  const chain = [{ resize: { scale: 0.9 } }, { jpeg: { quality: [75, 30] } }];
  const tests = [
    { name: "Repost", transform: chain },
    { transform: { webp: { quality: 60 } } },
    { name: "Turn", transform: "flip" },
    { name: "Turn", transform: "grayscale" },
  ];
  const results = judged({ spec: { tests } });
  expect(results.hashers.h.cases.map(({ id }) => reportOf(results).caseName(id))).toEqual([
    "Repost (quality 75)",
    "Repost (quality 30)",
    "webp (quality 60)",
    "flip",
    "grayscale",
  ]);
});

test("whatever changes, each failure is in one finding, the summary is short, and no term comes unexplained", () => {
  const change = fc.record({
    original: fc.constantFrom(
      randomBits,
      collapsed,
      (at) => flipped(randomBits(at), at % 3),
      (at) => randomBits(at, 128),
      (at) => randomBits(at % 4),
    ),
    level: fc.constantFrom(0.95, 0.951, 0.99, 0.8, 0.6),
    fixtures: fc.constantFrom(12, 11),
    accept: fc.subarray(["compatibility", "regression", "separation", "loosened"]),
  });
  const before = judged({ fixtures: 12 });
  fc.assert(
    fc.property(change, ({ original, level, ...options }) => {
      const results = judged({
        ...options,
        original: (at) => original(at),
        score: (at) => (at % 2 ? level : 0.95),
        baseline: before,
      });
      const explained = reportOf(results).findings.flatMap(({ failures }) => failures);
      expect(new Set(explained)).toEqual(new Set([...results.failures, ...results.accepted]));
      expect(explained).toHaveLength(results.failures.length + results.accepted.length);
      const text = renderMarkdown(results);
      expect(lengthOf(text).lines).toBeLessThanOrEqual(15);
      expect(text + renderTerminal(results)).not.toMatch(/(?<![\d.])([\d.]+%) → \1|undefined|NaN/);
      expect(unfolded(text)).not.toMatch(/AUC|µAP|gated|quality=/);
      if (results.failures.some(({ kind }) => kind === "regression" || kind === "separation"))
        expect(shown(results)).not.toContain("better");
      for (const [term, start] of [
        [/AUC/, "AUC is"],
        [/µAP/, "µAP is"],
      ])
        expect(text.slice(text.search(term))).toMatch(new RegExp(`^${start}`));
      if (/fixture/.test(text)) expect(text).toContain("A fixture is");
    }),
    { numRuns: 40, seed: 17 },
  );
});
