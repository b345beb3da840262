import * as Type from "typebox/type";
import { Comparison } from "./comparison.ts";
import { text } from "./fields.ts";

export const Matched = Type.Array(Type.Integer({ minimum: 0, maximum: 1 }), {
  description: "1 for each copy that matched its original under the threshold of its time, else 0.",
});

const AnchorCase = Type.Object({
  id: text("The id of one of the hasher's cases."),
  similarities: Type.Array(Type.Number(), { description: "In fixture order." }),
  matched: Matched,
});

export const Anchor = Type.Array(AnchorCase, {
  description: "The cases whose anchor differs from the run's own scores, sorted by id.",
});

export const AnchorComparison = Type.Object({
  hasher: Type.String(),
  overall: Comparison.properties.overall,
  cases: Comparison.properties.cases,
});

export type AnchorCase = Type.Static<typeof AnchorCase>;
export type Anchor = Type.Static<typeof Anchor>;
export type AnchorComparison = Type.Static<typeof AnchorComparison>;
