import * as Type from "typebox/type";
import { hashers } from "../../src/hashers/index.ts";
import { ResultsFileSchema } from "../../src/results/hash-files.ts";
import { HistoryEntrySchema } from "../../src/results/history.ts";
import { SummarySchema } from "../../src/results/summary.ts";
import { entrySchema } from "../../src/spec/hasher.ts";
import { presetNames } from "../../src/spec/presets.ts";
import { specSchema } from "../../src/spec/schema.ts";
import { sweepable } from "../../src/spec/sweep.ts";
import { transforms } from "../../src/transforms/index.ts";

const all = [...transforms.values()];
const chain = Type.Unsafe({ $ref: "#/definitions/chain" });
const step = {
  anyOf: [
    ...all.filter(({ params }) => !params.required?.length).map(({ name, doc }) => ({ const: name, description: doc })),
    {
      type: "object",
      properties: Object.fromEntries(
        all.map(({ name, doc, params }) => [
          name,
          name === "one-of"
            ? { type: "array", items: chain, minItems: 1, description: doc }
            : { ...sweepable(params), type: params.required?.length ? "object" : ["object", "null"] },
        ]),
      ),
      additionalProperties: false,
      minProperties: 1,
      maxProperties: 1,
    },
  ],
};
const stepReference = { $ref: "#/definitions/step" };
const steps = { anyOf: [stepReference, { type: "array", items: stepReference, minItems: 1 }] };
const hasher = Type.Unsafe({ anyOf: [...hashers.values()].map(entrySchema) });

export const schemas: Record<string, object> = {
  spec: { ...specSchema(hasher, chain, { enum: presetNames() }), definitions: { step, chain: steps } },
  results: ResultsFileSchema,
  history: HistoryEntrySchema,
  summary: SummarySchema,
};
