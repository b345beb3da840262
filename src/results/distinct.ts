import * as Type from "typebox/type";
import { number, Outcome, text, texts, whole } from "./fields.ts";

/** The keys of `distinct.expect`. The prefix `min-` or `max-` says whether the value is a lower or an upper limit. */
export const DISTINCT_EXPECTATIONS = [
  "min-auc",
  "max-equal-error-rate",
  "min-recall",
  "min-recall-at-precision",
  "min-average-precision",
  "min-separation",
  "max-misidentified",
  "max-look-alike-gap",
  "min-effective-bits",
] as const;

export const DistinctCheck = Type.Object({
  expect: Type.Enum(DISTINCT_EXPECTATIONS),
  limit: number("The spec's value."),
  actual: Type.Optional(number("Absent if it could not be measured, which fails the check.")),
  passed: Type.Boolean(),
});

const Bins = Type.Array(Type.Tuple([Type.Number(), Type.Number()]), {
  description: "Similarities and their counts, from the lowest up. Cosines are rounded down to three decimals.",
});

export const Pair = Type.Object({ a: text("A path."), b: text("A path."), similarity: Type.Number() });

export const ListedPair = Type.Object({
  ...Pair.properties,
  expect: Type.Enum(["match", "differ"]),
  passed: Type.Boolean(),
});

const Misses = Type.Array(Type.Object({ case: Type.String(), matchRate: Type.Number() }), {
  description: "The cases that would match less than 95% of the time, worst first.",
});

const Decision = Type.Object(
  {
    target: number("The false-match rate that the spec states; the lower one, if it has a target and a budget."),
    action: Type.Enum(["keep", "tighten", "loosen", "add-images", "none"], {
      description: "`add-images`: too few to vouch for any threshold. `none`: no threshold is strict enough.",
    }),
    rateUpperBound: Type.Optional(number("At the advised threshold, or at the one to keep.")),
    recall: Type.Optional(number("The share of edited copies that match at the advised threshold.")),
    misses: Type.Optional(Misses),
    imagesNeeded: Type.Optional(whole("The fewest images that could vouch for the target. Absent for a target of 0.")),
  },
  { description: "What to do about the threshold. Absent if the spec states no target, and in older results." },
);

const Advice = Type.Object({
  target: number("The false-match rate at which recall is measured and hashers are ranked."),
  threshold: Type.Optional(
    number("The line to commit: its upper bound meets `decision.target`. Without `decision`, do not rely on it."),
  ),
  decision: Type.Optional(Decision),
  byDistance: Type.Optional(Type.Literal(true, { description: "Set if the spec uses `max-distance`." })),
  measuredAt: Type.Optional(
    number("The lowest threshold whose measured rate is within `target`; absent if none is. It is not advice."),
  ),
  falseMatchRate: number("At `measuredAt`."),
  recall: Type.Optional(number("The share of edited copies that match there.")),
  misses: Misses,
  imagesNeeded: Type.Optional(whole("Set when the target is below what this many images can show: an extrapolation.")),
});

const Interval = Type.Object({
  estimate: Type.Optional(number("Absent when no false match was seen: there is then only an upper bound.")),
  low: number("Of a 95% interval."),
  high: number("Of a 95% interval."),
});

const Budget = Type.Object({
  limit: number("The spec's `max-false-matches`."),
  outcome: Type.Enum(["pass", "fail", "inconclusive"], {
    description: "`fail` if the estimate is over the limit, and `pass` if the upper bound is within it.",
  }),
  imagesNeeded: Type.Optional(whole("If inconclusive, about this many images would settle it; absent if none would.")),
});

const Scale = Type.Object({
  database: Type.Number(),
  queries: Type.Number(),
  falseMatches: Interval,
  uploadsHit: Type.Optional(
    Type.Object(Interval.properties, { description: "The share of queries that would falsely match some image." }),
  ),
  budget: Type.Optional(Budget),
  flagAfter: Type.Optional(Type.Number()),
  accounts: Type.Optional(Type.Number()),
  flaggedAccounts: Type.Optional(Interval),
  imagesNeeded: Type.Optional(
    whole("Set when the sample cannot support the figure: about this many images would settle it."),
  ),
});

const Category = Type.Object({
  name: Type.String(),
  images: Type.Integer(),
  mean: Type.Number(),
  max: Type.Number(),
  falseMatches: Type.Integer(),
});

const LookAlikes = Type.Object({
  within: number("Mean similarity of different images of one category."),
  between: number("Mean similarity of all other pairs."),
  categories: Type.Array(Category, { description: "The most alike first." }),
});

const Misidentified = Type.Object({
  copies: whole("Edited copies that were searched for among all images; a sample in a large run."),
  count: whole("Those that are nearer to another image than to their own."),
  examples: Type.Array(Type.Object({ ...Pair.properties, case: Type.String() }), {
    description: "`a` after the case is nearest to `b`.",
  }),
});

const SharedHash = Type.Object(
  { images: whole("The different pictures that have this hash."), examples: texts("Some of their paths.") },
  { description: "The hash that the most different pictures have, if three or more do." },
);

const BitHealth = Type.Object({
  effective: number("The number of independent bits whose distances would spread as widely."),
  biased: Type.Array(Type.Object({ bit: Type.Integer(), ones: Type.Number() }), {
    description: "Bits that are set in under a quarter or over three quarters of the images, beyond chance.",
  }),
  correlatedPairs: whole("Pairs of bits with a correlation past ±0.5, beyond chance."),
  correlated: Type.Array(Type.Object({ a: Type.Integer(), b: Type.Integer(), correlation: Type.Number() }), {
    description: "The strongest of them.",
  }),
});

export const Distinct = Type.Object(
  {
    outcome: Outcome,
    limit: Type.Optional(number("The spec's `max-false-match-rate`, or 0.01; absent when the check is off.")),
    images: whole("Different images, the extra ones included."),
    pairs: whole("Pairs of different images."),
    falseMatches: whole("Pairs at or above the threshold."),
    mean: number("Mean similarity of the pairs."),
    max: number("The highest similarity of a pair."),
    rateLowerBound: number("Of a 95% interval for the false-match rate among images like these."),
    rateUpperBound: number("Of a 95% interval for the false-match rate among images like these."),
    auc: Type.Optional(number("The chance that an edited copy scores above a pair of different images.")),
    equalErrorRate: Type.Optional(number("Where the shares of missed copies and of false matches are equal.")),
    averagePrecision: Type.Optional(number("Micro-average precision, with ties ranked against the hasher.")),
    atPrecision: Type.Optional(Type.Object({ target: Type.Number(), recall: Type.Number() })),
    separation: Type.Optional(
      number(
        "Mean similarity of edited copies, less that of different images. If any case is gated, only those count.",
      ),
    ),
    grouped: Type.Optional(
      Type.Object(
        { pairs: Type.Integer(), missed: whole("Those that do not match.") },
        { description: "The pairs within groups, such as those of `distinct.same`. No other figure counts them." },
      ),
    ),
    advice: Advice,
    scale: Type.Optional(Scale),
    lookAlikes: Type.Optional(LookAlikes),
    misidentified: Type.Optional(Misidentified),
    sharedHash: Type.Optional(SharedHash),
    bits: Type.Optional(BitHealth),
    histograms: Type.Object(
      { copies: Bins, different: Bins, lookAlikes: Bins },
      { description: "`different` includes `lookAlikes`. The ROC curve follows from `copies` and `different`." },
    ),
    closest: Type.Array(Pair, { description: "The most similar pairs, closest first." }),
  },
  { description: "Absent when there are fewer than two different images." },
);

export const Sample = Type.Object({
  fixture: whole("An index into `fixtures`."),
  hashes: texts("Of its edited copies, in the order of `cases`."),
});

export type DistinctExpectation = (typeof DISTINCT_EXPECTATIONS)[number];
export type DistinctCheck = Type.Static<typeof DistinctCheck>;
export type DistinctResult = Type.Static<typeof Distinct>;
export type ListedPair = Type.Static<typeof ListedPair>;
export type Advice = Type.Static<typeof Advice>;
export type Decision = Type.Static<typeof Decision>;
export type Budget = Type.Static<typeof Budget>;
export type Interval = Type.Static<typeof Interval>;
export type ScaleResult = Type.Static<typeof Scale>;
export type BitHealth = Type.Static<typeof BitHealth>;
