import * as Type from "typebox/type";
import { DECODE_MODES } from "../media/image.ts";
import { mapping, oneOrMany, share } from "../support/schema.ts";
import { DatabasesSchema } from "./databases.ts";
import { DatasetsSchema } from "./datasets.ts";
import { DistinctSchema, HasherNames } from "./distinct.ts";
import { PairsSchema } from "./pairs.ts";
import { RegressionSchema } from "./regression.ts";

export const DEFAULT_SETUP_SECONDS = 1200;

const label = (description: string) =>
  Type.Optional(Type.Unsafe<string | number>({ type: ["string", "number"], description }));

const ExpectSchema = mapping(
  {
    "min-similarity": Type.Optional(share("Every edited copy is at least this similar to its original.")),
    "mean-similarity": Type.Optional(share("The mean over the fixtures is at least this.")),
    "match-rate": Type.Optional(share("At least this share of the edited copies reach the hasher's threshold.")),
    "max-similarity": Type.Optional(
      share("No edited copy is more similar than this: for edits that must change the hash."),
    ),
    "holds-to": Type.Optional(
      Type.Number({
        description: "With a range: copies keep matching up to this value. `match-rate` is then the share that must.",
        examples: [5],
      }),
    ),
  },
  {
    minProperties: 1,
    description: "Limits for each case of the test. Without them it is measured but not gated.",
    examples: [{ "min-similarity": 0.85 }],
  },
);

/** The keys that every hasher takes, beside the options of its type. */
export const commonHasherKeys = {
  threshold: Type.Optional(share("The similarity at or above which two images match.", { examples: [0.85] })),
  "max-distance": Type.Optional(
    Type.Integer({
      minimum: 0,
      description: "For bits, in place of `threshold`: two images match if at most this many bits differ.",
      examples: [31],
    }),
  ),
  version: label("This model's name in reports."),
  preprocess: Type.Optional(
    Type.Unknown({
      description: "A transform or a chain, applied to all that the hasher hashes.",
      examples: [["trim"]],
    }),
  ),
  views: Type.Optional(
    Type.Array(Type.Unknown(), {
      minItems: 1,
      description: "Transforms or chains, or `none`. Each gives one hash of an image, and the best pair counts.",
      examples: [["none", { crop: { amount: 0.1 } }]],
    }),
  ),
};

/**
 * The spec's schema, given those of a hasher and a transform. The published schema passes unions. A run accepts any
 * value here and checks each against its own schema, which is quicker than one large union and gives exact errors.
 */
export function specSchema<Hasher extends Type.TSchema, Transform extends Type.TSchema>(
  hasher: Hasher,
  transform: Transform,
  preset: Type.TSchemaOptions = {},
) {
  const test = mapping(
    {
      name: label("Shown in reports."),
      transform: Type.Optional(
        Type.Unsafe<Type.Static<Transform>>({
          ...transform,
          description:
            "A transform, or a list of them applied in turn. A list of values for a parameter makes one case each.",
          examples: [{ jpeg: { quality: 60 } }],
        }),
      ),
      preset: Type.Optional(
        Type.String({
          description: "A ready-made list of tests, in place of `transform`.",
          examples: ["everyday"],
          ...preset,
        }),
      ),
      hashers: Type.Optional(HasherNames),
      expect: Type.Optional(ExpectSchema),
    },
    { oneOf: [{ required: ["transform"] }, { required: ["preset"] }], examples: [{ transform: "grayscale" }] },
  );
  return mapping(
    {
      fixtures: Type.Optional(
        oneOrMany(Type.String({ minLength: 1 }), {
          description:
            'A folder, a file, a glob, or a list of them; "!" excludes. Required, unless there are `datasets` and no `tests` or `databases`.',
          examples: ["photos"],
        }),
      ),
      decode: Type.Enum(DECODE_MODES, {
        default: "viewer",
        description: "`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them.",
      }),
      "max-size": Type.Optional(
        Type.Integer({
          minimum: 1,
          description: "Shrinks larger images to this many pixels on their longer side, before anything else.",
          examples: [1024],
        }),
      ),
      seed: Type.Integer({ default: 0, description: "Seeds the random transforms." }),
      private: Type.Optional(
        Type.Boolean({ description: "Keeps pictures, file names and the hashes of single images out of all output." }),
      ),
      setup: Type.Optional(
        oneOrMany(Type.String({ minLength: 1 }), {
          minItems: 0,
          description:
            "Shell lines that build or install the hashers. Each side of a comparison runs them in its own tree.",
          examples: [["npm ci"]],
        }),
      ),
      "setup-timeout": Type.Number({
        exclusiveMinimum: 0,
        maximum: 86_400,
        default: DEFAULT_SETUP_SECONDS,
        description: "Seconds that one side's `setup` may take.",
      }),
      snapshot: Type.Optional(
        Type.String({
          minLength: 1,
          description: "A baseline to commit, which `hashproof run --update` writes.",
          examples: ["hashproof.lock"],
        }),
      ),
      hashers: Type.Unsafe<Record<string, Type.Static<Hasher>>>({
        type: "object",
        additionalProperties: hasher,
        minProperties: 1,
        description: "The hashers under test, by name.",
        examples: [{ pdq: { type: "pdq" } }],
      }),
      tests: Type.Array(test, {
        default: [],
        description: "The edits to try.",
        examples: [[{ transform: "grayscale" }]],
      }),
      pairs: Type.Optional(PairsSchema),
      datasets: Type.Optional(DatasetsSchema),
      databases: Type.Optional(DatabasesSchema),
      regression: Type.Optional(RegressionSchema),
      distinct: Type.Unsafe<Type.Static<typeof DistinctSchema> | boolean>({
        ...DistinctSchema,
        type: ["object", "boolean"],
        default: {},
        description: "The check that different fixtures do not match. `false` measures without gating.",
        examples: [{ "max-false-match-rate": 0.01 }],
      }),
    },
    { title: "hashproof spec", examples: [{ fixtures: "photos", hashers: { pdq: { type: "pdq" } } }] },
  );
}

export const OutlineSchema = specSchema(Type.Unknown(), Type.Unknown());

export type Outline = Type.Static<typeof OutlineSchema>;
export type Expect = Type.Static<typeof ExpectSchema>;
