import * as Type from "typebox/type";
import { Check } from "./checks.ts";
import { DatasetContent, DatasetResult } from "./datasets.ts";
import { number, text, whole } from "./fields.ts";

export const SUMMARY_FORMAT = 1;

/** The false-match rates at which a summary stores each case's recall. They are part of the format. */
export const SUMMARY_RATES = [1e-2, 1e-3, 1e-4, 1e-5, 1e-6];

const Case = Type.Object({
  id: Type.String(),
  signature: text("Equal in two runs whose transforms for this case give the same pixels."),
  mean: number("Mean similarity of the edited copies to their originals."),
  matchRate: number("At the hasher's own threshold."),
  recall: Type.Array(Type.Number(), {
    description: `At the false-match rates ${SUMMARY_RATES.join(", ")}. Empty if there are no different images.`,
  }),
});

const Dataset = Type.Object({
  name: Type.String(),
  images: Type.Integer(),
  ...Type.Pick(DatasetContent, ["digest"]).properties,
  ...Type.Pick(DatasetResult, ["recall", "averagePrecision", "falsePairs", "falseMatches"]).properties,
});

const Hasher = Type.Object({
  name: Type.String(),
  checks: Type.Array(Type.Pick(Check, ["kind", "outcome"]), { description: "Each kind and outcome once." }),
  cases: Type.Array(Case, { description: "Those that are meant to match." }),
  distinct: Type.Optional(Type.Object({ pairs: whole("Of different images."), falseMatches: Type.Integer() })),
  datasets: Type.Optional(Type.Array(Dataset)),
});

export const SummarySchema = Type.Object(
  {
    format: Type.Literal(SUMMARY_FORMAT),
    status: Type.Enum(["pass", "fail"], { description: "The run's." }),
    fixtures: Type.Object({
      count: Type.Integer(),
      digest: Type.Optional(text("Equal for the same fixtures. Absent if a private run's results store none.")),
    }),
    hashers: Type.Array(Hasher),
  },
  { title: "hashproof run summary", description: "What the trend needs of a run. It is computed from the results." },
);

export type RunSummary = Type.Static<typeof SummarySchema>;
export type HasherSummary = Type.Static<typeof Hasher>;
export type DatasetSummary = Type.Static<typeof Dataset>;
export type CaseSummary = Type.Static<typeof Case>;
