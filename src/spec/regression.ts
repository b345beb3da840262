import * as Type from "typebox/type";
import { mapping, share } from "../support/schema.ts";
import { quote } from "../support/text.ts";
import { checkHasherName } from "./hasher-names.ts";
import { isMapping, type Source } from "./source.ts";

const DEFAULT_TOLERANCE = 0.02;

export const RegressionSchema = mapping(
  {
    tolerance: share("How far a figure may fall below the baseline's.", { default: DEFAULT_TOLERANCE }),
    compatible: Type.Optional(
      Type.Unsafe<"exact" | number | false>({
        if: { type: "number" },
        // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
        then: { type: "number", minimum: 0, maximum: 1, examples: [0.99] },
        else: { enum: ["exact", false] },
        description:
          "What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the rest.",
      }),
    ),
    "max-slowdown": Type.Optional(
      Type.Number({
        minimum: 1,
        description: "How many times as long a hasher may take as the one that it is compared with.",
        examples: [1.2],
      }),
    ),
    against: Type.Optional(
      Type.Unsafe<Record<string, string>>({
        type: "object",
        additionalProperties: { type: "string" },
        description:
          "Compares hashers of this spec with each other: each key is judged against the hasher that it names.",
        examples: [{ v2: "v1" }],
      }),
    ),
  },
  { description: "How a run is compared with its baseline.", examples: [{ tolerance: DEFAULT_TOLERANCE }] },
);

export type Regression = Type.Static<typeof RegressionSchema> & { line: number };

/** Checks the hasher names. `value` may have the wrong shape, which schema validation has already reported. */
export function readRegression(source: Source, value: unknown, hashers: string[]): Regression {
  const given = value as Type.Static<typeof RegressionSchema> | null | undefined;
  const pairs = isMapping(given?.against) ? Object.entries(given.against) : [];
  for (const [candidate, base] of pairs) {
    const path = ["regression", "against", candidate];
    checkHasherName(source, path, candidate, hashers, "key");
    checkHasherName(source, path, base, hashers);
    if (candidate === base) source.report(path, `${quote(candidate)} is compared with itself. Name another hasher.`);
  }
  return { tolerance: DEFAULT_TOLERANCE, ...given, line: source.lineOf(["regression"]) };
}
