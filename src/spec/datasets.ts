// The spec's `datasets`: real images whose copies are labelled.

import { attempt } from "es-toolkit";
import * as Type from "typebox/type";
import { DATASET_EXPECTATIONS, type DatasetExpectation } from "../results/datasets.ts";
import { mapping, oneOrMany, share } from "../support/schema.ts";
import { quote } from "../support/text.ts";
import { type DistinctPlan, HasherNames } from "./distinct.ts";
import { readLimits } from "./limits.ts";
import type { Path, Source } from "./source.ts";

const limit = (description: string) => Type.Optional(share(description));
const files = (description: string, example: string) =>
  Type.Optional(oneOrMany(Type.String({ minLength: 1 }), { description, examples: [example] }));
const line = (description: string, example: string) =>
  Type.Optional(Type.String({ minLength: 1, description, examples: [example] }));

const Expect = mapping(
  {
    hashers: Type.Optional(HasherNames),
    "min-recall": limit("The share of labelled pairs that match."),
    "min-average-precision": limit("Micro-average precision."),
    "min-recall-at-precision": limit("Recall at 90% precision."),
    "min-recall-at-rank-1": limit("The share of labelled pairs that score above every wrong answer to their query."),
    "max-false-match-rate": limit("The share of the other pairs that match. By default the limit under `distinct`."),
    "max-false-matches": Type.Optional(Type.Integer({ minimum: 0, description: "The number of those that match." })),
  },
  { minProperties: 1 },
);

const DatasetSchema = mapping(
  {
    queries: files("The images to look up, named as `fixtures` are.", "queries"),
    references: files("The images that the queries are looked up among.", "references"),
    "ground-truth": line("A CSV file with the columns query_id and reference_id.", "ground_truth.csv"),
    clusters: files("Folders, each with the copies of one picture.", "clusters/*"),
    images: files("Images whose file names say which are copies of each other.", "photos"),
    "group-pattern": line("A regular expression. Images whose names capture the same text are copies.", "^(.+)_"),
    "query-pattern": line("A regular expression for the names of the queries. Without it all pairs count.", "00$"),
    distractors: files("More images to search among, which are copies of nothing.", "more-photos"),
    expect: Type.Optional(
      oneOrMany(Expect, {
        description: "Limits on each hasher's figures; a list, to give hashers their own.",
        examples: [{ "min-recall": 0.8 }],
      }),
    ),
  },
  { examples: [{ clusters: "clusters/*" }] },
);

export type DatasetInput = Type.Static<typeof DatasetSchema>;

export const DatasetsSchema = Type.Unsafe<Record<string, DatasetInput>>({
  type: "object",
  additionalProperties: DatasetSchema,
  minProperties: 1,
  description: "Real images whose copies are labelled, by name.",
  examples: [{ reuploads: { clusters: "clusters/*" } }],
});

/** The keys of each layout. All but `query-pattern` are required. */
const LAYOUTS = [
  ["queries", "references", "ground-truth"],
  ["clusters"],
  ["images", "group-pattern", "query-pattern"],
] as const;

export interface DatasetPlan {
  name: string;
  /** The path of its CSV file, as written in the spec. */
  groundTruth?: string;
  limits: { expect: DatasetExpectation; limit: number; line: number; hashers: string[] }[];
}

/** `given` must already be valid by `DatasetsSchema`. */
export function readDatasets(
  source: Source,
  given: Record<string, DatasetInput>,
  known: string[],
  gate: DistinctPlan["gate"],
): DatasetPlan[] {
  return Object.entries(given).map(([name, input]) => {
    const at = ["datasets", name];
    checkLayout(source, at, input);
    const limits = readLimits(source, [...at, "expect"], input.expect, {
      keys: DATASET_EXPECTATIONS,
      known,
      example: "min-recall: 0.8",
    });
    // A hasher that returns a constant finds every copy, so false matches have a limit even if the dataset sets none.
    const expect = "max-false-match-rate";
    const hashers = known.filter((each) => !limits.some((own) => own.expect === expect && own.hashers.includes(each)));
    if (gate) limits.push({ expect, limit: gate.limit, line: source.lineOf(at), hashers });
    return { name, groundTruth: input["ground-truth"], limits };
  });
}

function checkLayout(source: Source, at: Path, input: DatasetInput): void {
  const [layout, ...others] = LAYOUTS.filter((keys) => keys.some((key) => key in input));
  const subject = `dataset ${quote(String(at[1]))}`;
  if (!layout || others.length > 0) {
    const choices = '"queries", "references" and "ground-truth"; or "clusters"; or "images" and "group-pattern"';
    source.report(at, `${subject} takes the keys of one layout: ${choices}.`, "key");
    return;
  }
  for (const key of layout.filter((each) => each !== "query-pattern" && !(each in input))) {
    const { examples } = DatasetSchema.properties[key] as { examples?: string[] };
    source.report(at, `${subject} needs ${quote(key)}. For example, ${key}: ${examples![0]}`, "key");
  }
  for (const key of ["group-pattern", "query-pattern"] as const) {
    const [error] = attempt<RegExp, Error>(() => new RegExp(input[key] ?? ""));
    if (error) source.report([...at, key], `${error.message}. Write a JavaScript regular expression in single quotes.`);
  }
}
