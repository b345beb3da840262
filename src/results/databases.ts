// What a run found in one of the spec's `databases`. No field holds an entry's value.
import * as Type from "typebox/type";
import { number, text, whole } from "./fields.ts";
import { BUCKET_BITS } from "./list-sketch.ts";

/** The keys of a database's `expect`, and the figure that each limits. */
export const DATABASE_LIMITS = {
  "max-hit-rate": "hitRate",
  "max-hits": "hits",
  "max-duplicates": "duplicates",
  "max-flat": "flat",
} as const;

export type DatabaseExpectation = keyof typeof DATABASE_LIMITS;

export const DATABASE_EXPECTATIONS = Object.keys(DATABASE_LIMITS) as DatabaseExpectation[];

const Entry = Type.Object({
  number: whole("From 1, among the list's hashes. Titles, the header and blank rows are not counted."),
  id: Type.Optional(text("From the list's id column. Absent in a private run.")),
});

/** What a later run needs of a list, besides the fixtures that hit. */
export const DatabaseFacts = Type.Object({
  size: whole("The list's entries, duplicates included."),
  digest: text("Changes with the set of entries, but not with their order or the file's format."),
  sketch: Type.Optional(
    Type.Array(Type.Integer({ minimum: 0 }), {
      minItems: 2 ** BUCKET_BITS,
      maxItems: 2 ** BUCKET_BITS,
      description: "The different entries, counted in buckets by their digests. It shows if many were replaced.",
    }),
  ),
  extraDigest: text("Changes with the set of extra images."),
  extraHits: whole("The extra images that match an entry."),
  madeBy: Type.Optional(
    text("Set while the list is as it was before the hasher's hashes changed: the earlier hasher's fingerprint."),
  ),
});

const DatabaseComparison = Type.Object(
  {
    images: whole("The images that both sides looked up."),
    before: whole("The baseline's hits among them."),
    after: whole("Today's hits among them."),
    newHits: Type.Array(Type.String(), { description: "A few fixtures that hit only now." }),
    baseSize: whole("The entries of the baseline's list."),
    listChanged: Type.Boolean(),
    replaced: Type.Optional(
      whole("At least this many entries were replaced. Set if that is over a tenth, and no new hashes explain it."),
    ),
    hasherChanged: Type.Boolean({ description: "Whether a fixture's hash or the threshold has changed." }),
    drifted: whole("Fixtures that no longer match their old hash, and so would miss their own entry in an old list."),
  },
  { description: "Absent if the baseline did not search this list with this hasher." },
);

export const DatabaseResult = Type.Object({
  ...DatabaseFacts.properties,
  queries: whole("The fixtures and extra images, which were looked up."),
  hits: whole("Those that match an entry."),
  hitRate: number("hits / queries."),
  hitRateLowerBound: number("With the upper bound, a 95% interval."),
  hitRateUpperBound: Type.Number(),
  hitFixtures: Type.Array(Type.Integer({ minimum: 0 }), { description: "The indexes of the fixtures that hit." }),
  nearest: Type.Array(Type.Array(Type.Number(), { minItems: 2, maxItems: 2 }), {
    description:
      "Each similarity of an image to its nearest entry, lowest first, and how many images have it. It covers every hit, and in a large search of bits a sample of the other images.",
  }),
  matches: Type.Array(Type.Object({ path: Type.String(), entry: Entry }), {
    description: "The first 20 images that hit, each with its nearest entry.",
  }),
  attractors: Type.Array(Type.Object({ entry: Entry, images: whole("That match it.") }), {
    description: "The 10 entries that match the most images, if that is more than one.",
  }),
  duplicates: whole("Entries that equal an earlier one."),
  duplicateExamples: Type.Array(Type.Object({ entry: Entry, first: Entry })),
  flat: whole("Entries with at most 1 bit in 16 unlike the rest, or embeddings whose values are all equal."),
  flatExamples: Type.Array(Entry),
  checks: Type.Array(
    Type.Object({
      expect: Type.Enum(DATABASE_EXPECTATIONS),
      limit: number("The spec's value."),
      passed: Type.Boolean(),
    }),
    { description: "One for each key of the database's `expect`." },
  ),
  comparison: Type.Optional(DatabaseComparison),
});

export type ListEntry = Type.Static<typeof Entry>;
export type DatabaseFacts = Type.Static<typeof DatabaseFacts>;
export type DatabaseComparison = Type.Static<typeof DatabaseComparison>;
export type DatabaseResult = Type.Static<typeof DatabaseResult>;
