import type { Relations } from "../../dataset/dataset.ts";
import type { Measurement } from "../../measure/pair-counts.ts";
import { type Hash, similarity } from "../../metrics/hash.ts";
import type { DistinctCheck, DistinctExpectation, DistinctResult, ListedPair } from "../../results/distinct.ts";
import type { Failure } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import { count, percent, percentsApart, quote } from "../../support/text.ts";
import { besideLimit } from "../words.ts";

interface Figure {
  name(result: DistinctResult | undefined): string;
  of(result: DistinctResult): number | undefined;
  /** What it takes to measure it, besides two different images. */
  needs(result: DistinctResult): string;
}

const TEST = "a test whose edits are meant to match";
const ofCopies = (name: string, of: Figure["of"]): Figure => ({ name: () => name, of, needs: () => TEST });

const FIGURES: Record<DistinctExpectation, Figure> = {
  "min-auc": ofCopies("AUC", ({ auc }) => auc),
  "max-equal-error-rate": ofCopies("equal-error rate", ({ equalErrorRate }) => equalErrorRate),
  "min-recall": {
    name: () => "recall at the target false-match rate",
    of: ({ advice }) => (advice.imagesNeeded ? undefined : advice.recall),
    needs: ({ advice }) =>
      advice.imagesNeeded ? `about ${count(advice.imagesNeeded, "image")}; add some as \`distinct.extra\`` : TEST,
  },
  "min-recall-at-precision": ofCopies("recall at the target precision", ({ atPrecision }) => atPrecision?.recall),
  "min-average-precision": ofCopies("micro-average precision", ({ averagePrecision }) => averagePrecision),
  "min-separation": ofCopies("separation", ({ separation }) => separation),
  "max-misidentified": ofCopies(
    "share of copies nearer to another image",
    ({ misidentified: some }) => some && some.count / some.copies,
  ),
  "max-look-alike-gap": {
    name: (result) =>
      `look-alike gap${result?.lookAlikes ? ` of ${quote(result.lookAlikes.categories[0]!.name)}` : ""}`,
    of: ({ lookAlikes }) => lookAlikes && lookAlikes.categories[0]!.mean - lookAlikes.between,
    needs: () => "fixtures in several sub-folders",
  },
  "min-effective-bits": {
    name: () => "effective number of bits",
    of: ({ bits }) => bits?.effective,
    needs: () => "a hasher that gives bits",
  },
};

/** The false-match limit and `distinct.expect`. A figure that could not be measured fails its check. */
export function checkDistinct(
  { gate, limits }: DistinctPlan,
  { name, threshold }: PlannedHasher,
  result: DistinctResult | undefined,
  images: number,
): { checks: DistinctCheck[]; failures: Failure[] } {
  const failures: Failure[] = [];
  if (gate && result?.outcome === "fail") {
    const [rate, limit] = besideLimit(result.falseMatches / result.pairs, gate.limit);
    const { a, b, similarity } = result.closest[0]!;
    const message =
      `${quote(name)} matches ${result.falseMatches.toLocaleString("en-US")} of ${count(result.pairs, "pair")} of different images (${rate}), expected at most ${limit}. ` +
      `Closest: ${quote(a)} and ${quote(b)} at ${percent(similarity, 1)}, against a threshold of ${percent(threshold, 1)}.`;
    failures.push({ kind: "distinct", hasher: name, line: gate.line, message });
  }
  if (gate && !result && images > 1) {
    const message = `${quote(name)} has no pair of different images to check, because the spec groups all of them as one item.`;
    failures.push({ kind: "distinct", hasher: name, line: gate.line, message });
  }
  const checks = limits
    .filter(({ hashers }) => hashers.includes(name))
    .map(({ expect, limit, line }): DistinctCheck => {
      const figure = FIGURES[expect];
      const actual = result && figure.of(result);
      const atMost = expect.startsWith("max");
      const passed = actual !== undefined && (atMost ? limit - actual : actual - limit) >= -1e-12;
      const [got, wanted] =
        expect === "min-effective-bits" ? [actual?.toFixed(1), limit] : besideLimit(actual ?? 0, limit);
      const fault =
        actual === undefined
          ? `cannot be measured. That takes ${result ? figure.needs(result) : "two different images"}`
          : `is ${got}, expected at ${atMost ? "most" : "least"} ${wanted}`;
      if (!passed)
        failures.push({
          kind: "expectation",
          hasher: name,
          check: expect,
          line,
          message: `${quote(name)}: the ${figure.name(result)} ${fault}.`,
        });
      return { expect, limit, ...(actual === undefined ? {} : { actual }), passed };
    });
  return { checks, failures };
}

/** A listed pair as a failure's `check`. */
export const pairName = ({ a, b, expect }: ListedPair) => `${a} and ${b} ${expect}`;

/** The pairs that the user listed. `hashes` are by row. */
export function checkPairs(
  listed: Relations["pairs"],
  { name, threshold }: PlannedHasher,
  hashes: Hash[],
  images: Measurement["images"],
): { pairs: ListedPair[]; failures: Failure[] } {
  const failures: Failure[] = [];
  const pairs = listed
    .filter(({ hashers }) => hashers.includes(name))
    .map(({ expect, line, ...rows }): ListedPair => {
      const score = similarity(hashes[rows.a]!, hashes[rows.b]!);
      const pair = {
        a: images[rows.a]!.path,
        b: images[rows.b]!.path,
        similarity: score,
        expect,
        passed: score >= threshold === (expect === "match"),
      };
      if (!pair.passed) {
        const [got, from] =
          score === threshold ? [percent(score, 1), percent(score, 1)] : percentsApart(score, threshold);
        const message = `${quote(name)}: ${quote(pair.a)} and ${quote(pair.b)} must ${expect === "match" ? "" : "not "}match, but are ${got} similar, against a threshold of ${from}.`;
        const kind = expect === "match" ? "expectation" : "distinct";
        failures.push({ kind, hasher: name, check: pairName(pair), line, message });
      }
      return pair;
    });
  return { pairs, failures };
}
