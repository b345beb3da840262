import * as Type from "typebox/type";
import { Anchor, AnchorComparison } from "./anchor.ts";
import { Check, Kind, MessageSchema } from "./checks.ts";
import { BaselineResult, Comparison, Rule } from "./comparison.ts";
import { Size, Timing } from "./cost.ts";
import { DatabaseResult } from "./databases.ts";
import { DatasetComparison, DatasetContent, DatasetResult } from "./datasets.ts";
import { Distinct, DistinctCheck, ListedPair, Sample } from "./distinct.ts";
import { number, Outcome, text, texts, Unit, whole } from "./fields.ts";

export const FORMAT = 1;

export const EXPECTATIONS = ["min-similarity", "mean-similarity", "match-rate", "max-similarity"] as const;

/** TypeBox's default key pattern does not match a name with a line break, so its value would not be validated. */
const Name = Type.String({ pattern: "^[\\s\\S]*$" });

const Limit = Type.Object({
  expect: Type.Enum(EXPECTATIONS),
  limit: number("The spec's value."),
  actual: number("The measured value."),
  passed: Type.Boolean(),
});

const Case = Type.Object({
  id: text("The transforms and those parameters that differ from their defaults."),
  test: Type.Optional(text("The test's name.")),
  label: Type.Optional(text("The test's name and this case's strength, such as `JPEG (quality 70)`.")),
  signature: text("Equal in two runs whose transforms for this case give the same pixels."),
  mustDiffer: Type.Optional(Type.Literal(true, { description: "Set when `max-similarity` forbids a match." })),
  outcome: Outcome,
  mean: number("Mean similarity of the edited copies to their originals."),
  min: number("The lowest of those similarities."),
  max: number("The highest of those similarities."),
  matchRate: number("The share of edited copies at or above the threshold."),
  checks: Type.Array(Limit, { description: "One for each key of the test's `expect`." }),
  similarities: Type.Array(Type.Number(), { description: "In fixture order." }),
});

const Curve = Type.Object({
  id: text("The case id with * for the parameter that varies."),
  test: Type.Optional(text("The test's name.")),
  parameter: Type.String(),
  unit: Unit,
  outcome: Outcome,
  required: number("The match rate at which a point holds."),
  holdsTo: Type.Optional(number("The last value before the first that does not hold; absent if that is the first.")),
  limit: Type.Optional(number("The spec's `holds-to`.")),
  points: Type.Array(
    Type.Object({ value: Type.Number(), case: Type.String(), mean: Type.Number(), matchRate: Type.Number() }),
    { description: "From weak to strong." },
  ),
});

export const DeclinedCounts = Type.Object({
  images: whole("Unedited images, of any role."),
  extra: whole("Those of them that are extra images."),
  copies: whole("Edited copies."),
});

const Hasher = Type.Object({
  type: text("The spec's `type`."),
  version: Type.Optional(text("The spec's `version`.")),
  fingerprint: text("SHA-256 of the hasher's type, options and files."),
  metric: text("How two hashes are compared: `hamming`, `cosine`, `custom` (by `compare`) or `combination`."),
  length: whole("Bits, or an embedding's dimensions."),
  size: Type.Optional(Size),
  threshold: number("The similarity at or above which two images match."),
  originals: Type.Array(Type.String(), {
    description:
      "In fixture order: hex, little-endian float32 in base64, or JSON. Commas join several hashes, and a declined image has none.",
  }),
  orientations: Type.Optional(
    Type.Array(texts("Hex."), { description: "For each original, its other flips and turns, if those match too." }),
  ),
  cases: Type.Array(Case, { description: "In spec order." }),
  curves: Type.Array(Curve, { description: "One for each range." }),
  distinct: Type.Optional(Distinct),
  checks: Type.Array(DistinctCheck, { description: "One for each key of `distinct.expect`." }),
  pairs: Type.Array(ListedPair, { description: "The spec's `pairs`." }),
  samples: Type.Array(Sample, { description: "For up to 30 fixtures; none for embeddings." }),
  datasets: Type.Optional(Type.Record(Name, DatasetResult, { description: "The spec's `datasets`, by name." })),
  databases: Type.Optional(
    Type.Record(Name, DatabaseResult, { description: "The spec's `databases` that this hasher made, by name." }),
  ),
  datasetHashes: Type.Optional(
    Type.Array(texts("The image's digest, its hash as in `originals`, and any `orientations`."), {
      description: "One for each file of the datasets.",
    }),
  ),
  declined: Type.Optional(
    Type.Object(
      { ...DeclinedCounts.properties, examples: texts("The paths of a few of those images.") },
      { description: "What the hasher gave no hash for. Absent if there is nothing." },
    ),
  ),
  members: Type.Optional(
    Type.Array(
      Type.Object({
        name: Type.String(),
        matchRateWithout: Type.Optional(
          number("The combination's, without this member, over the cases that are meant to match."),
        ),
        falseMatchesWithout: Type.Optional(whole("The combination's, without this member.")),
      }),
      { description: "For a hasher of type `any` or `all`." },
    ),
  ),
  controls: Type.Optional(
    Type.Enum(["pass", "fail"], {
      description: "For the user's own code: whether its answers depend on the image, and on nothing else.",
    }),
  ),
});

/** The fields of a hasher's results that hold hashes of single images. */
export const HASH_FIELDS = ["originals", "orientations", "samples", "datasetHashes"] as const;

const Fixture = Type.Object({
  path: text("Relative to the spec, with forward slashes."),
  sha256: text("Of the file."),
  viewOf: Type.Optional(whole("The index of the first fixture that the spec says shows the same item.")),
  identicalTo: Type.Optional(whole("The index of the first fixture with the same pixels.")),
});

/** How many images a failure lists as examples. */
export const EXAMPLES = 3;

const Example = Type.Object({
  path: text("A fixture's."),
  case: Type.Optional(text("The id of the edit; absent for the fixture itself.")),
  before: Type.Optional(number("The edited copy's similarity on the other side of the comparison.")),
  similarity: Type.Optional(number("The edited copy's similarity now.")),
});

const Failure = Type.Object({
  kind: Kind,
  hasher: Type.Optional(text("Absent when the failure is not one hasher's.")),
  against: Type.Optional(text("The other hasher of the spec, if it failed in comparison with that one.")),
  case: Type.Optional(text("The id of the case that failed.")),
  dataset: Type.Optional(text("The name of the dataset that it is about.")),
  database: Type.Optional(text("The name of the list of hashes that it is about.")),
  check: Type.Optional(
    text("Which of the hasher's other checks: a curve, a key of `distinct.expect` or a listed pair."),
  ),
  line: Type.Optional(whole("The line of the spec that sets the limit.")),
  message: Type.String(),
  examples: Type.Optional(Type.Array(Example, { description: "The fixtures that show a change best." })),
  specChange: Type.Optional(
    Type.Object(
      { before: text("Such as `threshold: 0.9`."), after: Type.Optional(text("Absent if the setting is gone.")) },
      { description: "The setting that a loosened gate changed." },
    ),
  ),
});

export const ResultsSchema = Type.Object(
  {
    format: Type.Literal(FORMAT),
    status: Type.Enum(["pass", "fail"]),
    private: Type.Optional(
      Type.Literal(true, {
        description: "Fixtures are numbered; `sha256` and `originals` are empty. Show no pictures.",
      }),
    ),
    sealed: Type.Optional(text("What a private run left out and a comparison needs, encrypted, in base64.")),
    sealedParts: Type.Optional(
      Type.Record(Type.String(), Type.String(), {
        description: "For many hashes: the parts that `sealed` refers to, each encrypted, in base64, by its SHA-256.",
      }),
    ),
    fixturesDigest: Type.Optional(text("Of a private run: equal for the same fixtures under the same key.")),
    pixels: Type.Optional(
      Type.Object(
        {
          decode: Type.Enum(["viewer", "stored"]),
          maxSize: Type.Optional(Type.Integer({ minimum: 1 })),
          seed: Type.Integer(),
        },
        { description: "The spec's values, with which a report makes the same edits again." },
      ),
    ),
    fixtures: Type.Array(Fixture, { description: "Sorted by path." }),
    hashers: Type.Record(Name, Hasher),
    datasets: Type.Optional(Type.Record(Name, DatasetContent, { description: "What each dataset held, by name." })),
    checks: Type.Optional(Type.Array(Check, { description: "Every check of the run. Absent in older results." })),
    failures: Type.Array(Failure, { description: "Why checks failed. One check can have several." }),
    accepted: Type.Array(Failure, { description: "What would have failed, had the user not accepted its kind." }),
    notices: texts("What a reader should know that is not a failure."),
    caveats: Type.Optional(texts("What the verdict rests on that this run did not measure. Shown with the verdict.")),
    messages: Type.Optional(
      Type.Array(MessageSchema, {
        description: "The sentences of the other fields in typed parts, so that a report can show names as code.",
      }),
    ),
    snapshot: Type.Optional(
      Type.Object({ file: text("As the spec gives it."), state: Type.Enum(["current", "out-of-date", "written"]) }),
    ),
    baseline: Type.Optional(BaselineResult),
    comparisons: Type.Array(Comparison),
    datasetComparisons: Type.Optional(Type.Array(DatasetComparison)),
    anchorComparisons: Type.Optional(
      Type.Array(AnchorComparison, { description: "For each hasher whose anchor differed from the baseline." }),
    ),
    anchors: Type.Optional(
      Type.Record(Name, Anchor, {
        description: "By hasher: the scores from which a later run adds up small losses. By default the run's own.",
      }),
    ),
    timings: Type.Optional(
      Type.Array(Timing, { description: "The only figures that differ between two runs of the same files." }),
    ),
    gate: Type.Array(Rule, { description: "What the spec enforced, so that a later run can tell if it was loosened." }),
  },
  { title: "hashproof results" },
);

export type Expectation = (typeof EXPECTATIONS)[number];
export type { Outcome };
export type LimitResult = Type.Static<typeof Limit>;
export type CaseResult = Type.Static<typeof Case>;
export type CurveResult = Type.Static<typeof Curve>;
export type HasherResult = Type.Static<typeof Hasher>;
export type FixtureResult = Type.Static<typeof Fixture>;
export type Failure = Type.Static<typeof Failure>;
export type Results = Type.Static<typeof ResultsSchema>;
