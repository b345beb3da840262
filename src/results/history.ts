import * as Type from "typebox/type";
import { number, text } from "./fields.ts";

export const HISTORY_FORMAT = 1;

const Figures = Type.Object({
  fingerprint: text("SHA-256 of the hasher's type, options and files."),
  version: Type.Optional(text("The spec's `version`.")),
  threshold: Type.Number(),
  mean: Type.Optional(number("Mean similarity, over the cases that are meant to match.")),
  matchRate: Type.Optional(number("Match rate, over the same cases.")),
  differentMean: Type.Optional(number("Mean similarity of different images.")),
  falseMatchRate: Type.Optional(number("The share of pairs of different images that match.")),
  datasetAveragePrecision: Type.Optional(number("Mean µAP of the datasets.")),
  datasetFalsePairs: Type.Optional(number("The false pairs of all datasets.")),
  auc: Type.Optional(Type.Number()),
});

export const HistoryEntrySchema = Type.Object(
  {
    format: Type.Literal(HISTORY_FORMAT),
    id: Type.String({
      pattern: "^[0-9a-f]+$",
      description: "The entry is runs/ID.json, and its results are results/ID.json.",
    }),
    content: text("A digest of what was measured; equal for a repeat."),
    commit: Type.Optional(Type.String()),
    run: Type.Optional(text("The CI run's id, which stays the same when its job is run again.")),
    date: text("When the run was set off, or else recorded, in ISO 8601 and UTC."),
    rank: Type.Optional(number("Orders the entries of one date, lowest first; 0 if absent.")),
    status: Type.Enum(["pass", "fail"], { description: "The newest run that passed is the baseline." }),
    hashers: Type.Record(Type.String(), Figures),
  },
  { title: "hashproof history entry" },
);

export type HistoryEntry = Type.Static<typeof HistoryEntrySchema>;
export type HistoryFigures = Type.Static<typeof Figures>;
