import * as Type from "typebox/type";
import { Size } from "./cost.ts";
import { number, text, texts, Unit, whole } from "./fields.ts";

const Verdict = Type.Enum(["worse", "better", "unclear", "same"], {
  description: "`same`: within the tolerance. `unclear`: past it, but it may be noise or the look of a collapse.",
});

const Change = Type.Object({
  figure: Type.Enum(
    [
      "mean",
      "matchRate",
      "recall",
      "lost",
      "storedMatchRate",
      "spread",
      "separation",
      "auc",
      "equalErrorRate",
      "averagePrecision",
      "recallAtTarget",
      "recallAtPrecision",
    ],
    {
      description:
        "`recall`: the match rate at a false-match rate that is the same for both hashers. `lost`: the share of copies that stopped matching and fell far towards the level of an unrelated image. `storedMatchRate`: the share of copies that match their original's earlier hash. `spread`: the standard deviation of different images' similarities, as a share of their distance from the threshold. `separation`: the gap between copies and different images.",
    },
  ),
  before: number("On the paired fixtures."),
  after: number("On the paired fixtures."),
  verdict: Verdict,
  p: Type.Optional(number("The paired test's one-sided p-value, in the direction of the change.")),
  alpha: Type.Optional(number("This test's part of the run's 5% budget of false alarms.")),
  fixturesNeeded: Type.Optional(whole("For a large fall that is `unclear`: about how many fixtures would settle it.")),
});

const ChangedHash = Type.Object({
  path: text("A fixture's."),
  case: Type.Optional(text("The id of the edit; absent for the fixture itself.")),
  before: Type.Optional(text("The old hash in hex. Absent for an embedding, in a private run, or if it was not kept.")),
  after: Type.Optional(text("The new hash in hex. Absent for an embedding, and in a private run.")),
  similarity: Type.Optional(number("Of the old and the new hash. Absent if they cannot be compared.")),
  distance: Type.Optional(whole("The bits in which they differ.")),
});

const Compatibility = Type.Object({
  required: Type.Union([Type.Literal("exact"), Type.Number(), Type.Literal(false)], {
    description: "The spec's `compatible`.",
  }),
  sameLength: Type.Boolean({ description: "If not, no stored hash can be compared at all." }),
  changed: whole("Paired fixtures whose hash differs at all."),
  changedCopies: Type.Optional(whole("Edited copies whose hash differs although their original's does not.")),
  drifted: whole("Paired fixtures that no longer match their old hash."),
  lookups: Type.Optional(
    Type.Array(Type.Object({ case: Type.Optional(text("Absent for all cases together.")), ...Change.properties }), {
      description: "Where fewer new copies find their original's earlier hash, by more than 2.5 times the tolerance.",
    }),
  ),
  examples: Type.Optional(Type.Array(ChangedHash, { description: "A few changed hashes, the furthest moved first." })),
  passed: Type.Boolean(),
});

const Counts = (description: string) => Type.Object({ before: Type.Integer(), after: Type.Integer() }, { description });

export const DeclinedChange = Type.Object(
  {
    images: Counts("Unedited images."),
    copies: Counts("Edited copies."),
    examples: Type.Array(Type.Object({ path: Type.String(), case: Type.Optional(Type.String()) }), {
      description: "Newly declined.",
    }),
  },
  {
    description: "What each side gave no hash for, among the images that both were given. Absent if there is nothing.",
  },
);

export const Comparison = Type.Object({
  hasher: Type.String(),
  against: Type.Optional(text("The other hasher of this spec; absent for the baseline's hasher of the same name.")),
  baseVersion: Type.Optional(text("The other hasher's `version`.")),
  baseThreshold: Type.Optional(number("The other hasher's threshold.")),
  sameFingerprint: Type.Optional(Type.Boolean({ description: "Absent if the other hasher's is not known." })),
  changedOptions: Type.Optional(
    Type.Array(
      Type.Object({
        key: text("Such as `input.size`."),
        before: Type.Optional(Type.String()),
        after: Type.Optional(Type.String()),
      }),
      { description: "Known only for a base that was run. Absent in a private run." },
    ),
  ),
  fixtures: whole("Different images that both sides hashed."),
  tested: Type.Boolean({ description: "False with fewer than three fixtures: the tolerance alone then decides." }),
  tolerance: Type.Number(),
  compatibility: Compatibility,
  declined: Type.Optional(DeclinedChange),
  rescored: Type.Optional(
    Type.Literal(true, {
      description: "Set if a combination or a hasher with `compare` gives some copy another score.",
    }),
  ),
  separation: Type.Optional(Change),
  spread: Type.Optional(Change),
  falseMatches: Type.Optional(
    Type.Object(
      {
        before: Type.Number(),
        after: Type.Number(),
        basePairs: Type.Optional(whole("The pairs among which `before` was counted.")),
        gated: Type.Boolean({ description: "Whether a rise could fail." }),
        verdict: Verdict,
      },
      { description: "Each side's false-match rate at its own threshold, among all its images, extra ones included." },
    ),
  ),
  baseClosestPair: Type.Optional(number("The other hasher's highest similarity of two different images.")),
  weakestCopy: Type.Optional(
    Type.Object(
      { before: Type.Number(), after: Type.Number() },
      { description: "The lowest similarity of a copy that is meant to match, on the paired fixtures and cases." },
    ),
  ),
  overall: Type.Array(Change, { description: "Averages over the cases that are meant to match." }),
  cases: Type.Array(Type.Object({ id: Type.String(), changes: Type.Array(Change) })),
  curves: Type.Array(
    Type.Object({
      id: Type.String(),
      unit: Unit,
      before: Type.Optional(Type.Number()),
      after: Type.Optional(Type.Number()),
      verdict: Verdict,
    }),
    { description: "Breaking points; a side is absent where the hasher holds nowhere." },
  ),
});

const Names = Type.Object({ hashers: texts("Names."), cases: texts("Ids."), fixtures: texts("Paths.") });

export const BaselineResult = Type.Object(
  {
    source: text("Where it came from."),
    added: Names,
    gone: Names,
    incomparable: texts("Cases whose transforms have given other pixels since the baseline was made."),
    sizes: Type.Optional(
      Type.Array(Type.Object({ hasher: Type.String(), ...Size.properties }), { description: "Of its hashers." }),
    ),
  },
  { description: "Absent when the run had no baseline." },
);

export const Rule = Type.Object({
  key: text("The spec's key; or `hasher`, `case`, `matching` or `files`, for what must stay as it is."),
  hasher: Type.Optional(Type.String()),
  case: Type.Optional(Type.String()),
  item: Type.Optional(text("Tells apart rules that share the rest.")),
  value: Type.Optional(text("As the spec gives it.")),
  strictness: number("Greater is stricter, among rules with the same key."),
  line: Type.Optional(whole("In the spec.")),
});

export type Change = Type.Static<typeof Change>;
export type ChangedHash = Type.Static<typeof ChangedHash>;
export type DeclinedChange = Type.Static<typeof DeclinedChange>;
export type Compatibility = Type.Static<typeof Compatibility>;
export type Comparison = Type.Static<typeof Comparison>;
export type BaselineResult = Type.Static<typeof BaselineResult>;
export type Rule = Type.Static<typeof Rule>;
