import * as Type from "typebox/type";
import { DISTINCT_EXPECTATIONS, type DistinctExpectation } from "../results/distinct.ts";
import { mapping, oneOrMany, share } from "../support/schema.ts";
import { readLimits } from "./limits.ts";
import type { Source } from "./source.ts";

const DEFAULT_MAX_FALSE_MATCH_RATE = 0.01;
export const DEFAULT_GATE = { limit: DEFAULT_MAX_FALSE_MATCH_RATE, isDefault: true, line: 1 };
/** Without a limit in the spec, the interval of the false-match rate must not lie wholly above this. */
export const DEFAULT_CONCLUSIVE_RATE = 0.001;
const DEFAULT_PRECISION = 0.9;

export const HasherNames = oneOrMany(Type.String(), {
  description: "The hashers that this is for; all if left out.",
  examples: [["pdq"]],
});

const limit = (description: string) => Type.Optional(share(description));

const Expect = mapping(
  {
    hashers: Type.Optional(HasherNames),
    "min-auc": limit("The area under the ROC curve."),
    "max-equal-error-rate": limit("The rate at which misses and false matches are equally common."),
    "min-recall": limit("The share of edited copies that match at the target false-match rate."),
    "min-recall-at-precision": limit("The same at the target precision."),
    "min-average-precision": limit("Micro-average precision."),
    "min-separation": limit("Mean similarity of edited copies, less that of different images."),
    "max-misidentified": limit("The share of edited copies that are nearer to another image than to their own."),
    "max-look-alike-gap": limit("How far any category's mean similarity may lie above that between categories."),
    "min-effective-bits": Type.Optional(Type.Number({ minimum: 0, description: "The effective number of bits." })),
  },
  { minProperties: 1 },
);

const amount = (description: string, example: number) => Type.Integer({ minimum: 1, description, examples: [example] });

const Scale = mapping(
  {
    database: amount("Known images that each query is compared with.", 1_000_000),
    queries: amount("Unrelated images that are looked up.", 1_000_000_000),
    "max-false-matches": Type.Optional(
      Type.Number({
        minimum: 0,
        description: "The false matches that such a system may give. It is gated, and is a target for advice.",
        examples: [1000],
      }),
    ),
    "flag-after": Type.Optional(amount("An account is flagged at this many matching images.", 30)),
    accounts: Type.Optional(amount("The accounts that share the queries evenly.", 1_000_000)),
  },
  {
    description: "Estimates the false matches of a system of this size.",
    examples: [{ database: 1_000_000, queries: 1_000_000_000 }],
    dependencies: { "flag-after": ["accounts"], accounts: ["flag-after"] },
  },
);

const path = Type.String({ minLength: 1 });

export const DistinctSchema = mapping({
  "max-false-match-rate": Type.Optional(
    share("The largest share of pairs of different images that may match. It replaces the default limits.", {
      examples: [0.001],
    }),
  ),
  extra: Type.Optional(
    oneOrMany(path, {
      description: "More images, named as `fixtures` are. They are hashed but not edited.",
      examples: ["more-photos"],
    }),
  ),
  same: Type.Optional(
    Type.Array(oneOrMany(path), {
      description: "Groups of views of one item, each a folder, a glob or a list. They are no false matches.",
      examples: [[["a.jpg", "b.jpg"]]],
    }),
  ),
  "target-false-match-rate": Type.Optional(
    share(
      "The rate for recall, ranking and advice. If left out: that of `scale.max-false-matches`, `max-false-match-rate`, or 1% with no advice.",
      {
        examples: [0.0001],
      },
    ),
  ),
  "target-precision": share("The precision at which recall is also given.", { default: DEFAULT_PRECISION }),
  scale: Type.Optional(Scale),
  expect: Type.Optional(
    oneOrMany(Expect, {
      description: "Limits on each hasher's figures; a list, to give hashers their own.",
      examples: [{ "min-auc": 0.95 }],
    }),
  ),
});

export type DistinctInput = Type.Static<typeof DistinctSchema>;

export interface DistinctPlan {
  /** Absent when the check is switched off. `isDefault` if the spec sets no limit, so that all the default ones apply. */
  gate?: { limit: number; isDefault: boolean; line: number };
  /** `scale.max-false-matches`, the comparisons that it is for, and the rate that it allows. */
  budget?: { limit: number; comparisons: number; rate: number; line: number };
  /** The rate at which recall is measured. */
  targetRate: number;
  /** The rate that an advised threshold must meet. Absent if the spec states none. */
  statedRate?: number;
  targetPrecision: number;
  scale?: Type.Static<typeof Scale>;
  limits: { expect: DistinctExpectation; limit: number; line: number; hashers: string[] }[];
}

/** `value` must already be valid by `DistinctSchema`, or a boolean. */
export function readDistinct(source: Source, value: DistinctInput | boolean, known: string[]): DistinctPlan {
  const given: Partial<DistinctInput> = typeof value === "object" ? value : {};
  const { "max-false-match-rate": ownLimit, "target-false-match-rate": target } = given;
  const rate = ownLimit ?? DEFAULT_MAX_FALSE_MATCH_RATE;
  const line = source.lineOf(["distinct", "max-false-match-rate"]);
  const budget = readBudget(source, given.scale);
  const limits = readLimits(source, ["distinct", "expect"], given.expect, {
    keys: DISTINCT_EXPECTATIONS,
    known,
    example: "min-auc: 0.95",
  });
  return {
    ...(value ? { gate: { limit: rate, isDefault: ownLimit === undefined, line } } : {}),
    budget,
    targetRate: target ?? budget?.rate ?? rate,
    statedRate: budget ? Math.min(budget.rate, target ?? 1) : (target ?? ownLimit),
    targetPrecision: given["target-precision"] ?? DEFAULT_PRECISION,
    scale: given.scale,
    limits,
  };
}

function readBudget(source: Source, scale: DistinctPlan["scale"]): DistinctPlan["budget"] {
  const limit = scale?.["max-false-matches"];
  if (!scale || limit === undefined) return undefined;
  const comparisons = scale.database * scale.queries;
  const line = source.lineOf(["distinct", "scale", "max-false-matches"]);
  return { limit, comparisons, rate: Math.min(1, limit / comparisons), line };
}
