import * as Type from "typebox/type";
import { Comparison } from "./comparison.ts";
import { Pair } from "./distinct.ts";
import { number, text, texts, whole } from "./fields.ts";

/** The precision at which a dataset's recall is also given, as in the Image Similarity Challenge. */
export const DATASET_PRECISION = 0.9;

/** How many misses, wrong hits and lost pairs the results list. */
export const LISTED_PAIRS = 12;

/** The figures that are shares of a dataset's true pairs, for which more is better. */
export const DATASET_FIGURES = ["recall", "averagePrecision", "recallAtPrecision", "recallAtRank1"] as const;

/** The keys of a dataset's `expect`, and the figure that each limits. */
export const DATASET_LIMITS = {
  "min-recall": "recall",
  "min-average-precision": "averagePrecision",
  "min-recall-at-precision": "recallAtPrecision",
  "min-recall-at-rank-1": "recallAtRank1",
  "max-false-match-rate": "falseMatchRate",
  "max-false-matches": "falseMatches",
} as const;

export type DatasetExpectation = keyof typeof DATASET_LIMITS;
export const DATASET_EXPECTATIONS = Object.keys(DATASET_LIMITS) as DatasetExpectation[];

const Bounds = Type.Object({ low: Type.Number(), high: Type.Number() });

export const DatasetResult = Type.Object({
  truePairs: whole("Pairs that the labels call copies."),
  missed: whole("True pairs below the threshold."),
  falsePairs: whole("All other pairs that were compared."),
  falseMatches: whole("False pairs at or above the threshold."),
  falseMatchRate: number("`falseMatches` as a share of `falsePairs`."),
  recall: number("The share of true pairs at or above the threshold."),
  averagePrecision: number("Micro-average precision over all pairs. Among equal scores the false pairs come first."),
  recallAtPrecision: number("The highest recall of any threshold whose precision is at least 90%."),
  recallAtRank1: number("The share of true pairs that score above every false pair of their query."),
  intervals: Type.Object(
    {
      recall: Bounds,
      averagePrecision: Bounds,
      recallAtPrecision: Bounds,
      recallAtRank1: Bounds,
      falseMatchRate: Bounds,
    },
    { description: "95% intervals, for another dataset of this kind and size." },
  ),
  checks: Type.Array(
    Type.Object({ expect: Type.Enum(DATASET_EXPECTATIONS), limit: Type.Number(), passed: Type.Boolean() }),
    { description: "One for each limit, the default one on false matches included." },
  ),
  misses: Type.Array(Pair, { description: "Some missed pairs, the least similar first. `a` is the query." }),
  wrongHits: Type.Array(Pair, { description: "Some false matches, the most similar first. `a` is the query." }),
});

export const LabelledImage = Type.Object({
  digest: text("The start of the file's SHA-256."),
  role: Type.Enum(["query", "reference"]),
  labels: texts("A query, or without queries any image, is a copy of the references that share a label with it."),
});

export const DatasetContent = Type.Object({
  queries: whole("0 if every image is compared with every other."),
  references: whole("The images that are searched."),
  digest: Type.Optional(text("Equal for the same images and labels; in a private run, under the same key.")),
  images: Type.Array(LabelledImage, { description: "Lets a later run tell if it shrank or was relabelled." }),
});

const { compatibility, falseMatches, overall } = Comparison.properties;
const DatasetChange = Type.Object({ ...overall.items.properties, figure: Type.Enum(DATASET_FIGURES) });

export const DatasetComparison = Type.Object({
  ...Type.Pick(Comparison, ["hasher", "against", "baseVersion", "baseThreshold", "sameFingerprint", "changedOptions"])
    .properties,
  dataset: text("Its name in the spec."),
  images: whole("Its images that both sides hashed. All figures here are of those, with today's labels."),
  truePairs: whole("Among those images."),
  falsePairs: whole("Among those images."),
  changes: Type.Array(DatasetChange, { description: "Empty without a true pair." }),
  falseMatches,
  compatibility,
  declined: Comparison.properties.declined,
  storedRecall: Type.Optional(number("The recall of today's queries among the other side's hashes of the references.")),
  lost: Type.Array(Type.Object({ ...Pair.properties, before: number("The similarity on the other side.") }), {
    description: "Some true pairs that no longer match, the greatest fall first.",
  }),
});

export type DatasetFigure = (typeof DATASET_FIGURES)[number];
export type DatasetResult = Type.Static<typeof DatasetResult>;
export type LabelledImage = Type.Static<typeof LabelledImage>;
export type DatasetChange = Type.Static<typeof DatasetChange>;
export type DatasetComparison = Type.Static<typeof DatasetComparison>;
