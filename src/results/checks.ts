import * as Type from "typebox/type";
import { PART_KINDS } from "../support/message.ts";
import { text } from "./fields.ts";

/** Ordered by how much each outcome needs a reader's attention, most first. */
export const CHECK_OUTCOMES = ["fail", "inconclusive", "pass", "accepted", "ungated"] as const;

const CheckOutcome = Type.Enum(CHECK_OUTCOMES, {
  description:
    "`inconclusive`: worse than the tolerance allows, but possibly by chance. `accepted`: failed, and the user accepted that. `ungated`: held to no limit.",
});

export const Kind = Type.String({
  pattern: "^[a-z-]+$",
  description: "The kind of check, such as `expectation`, `distinct` or `regression`.",
});

export const Check = Type.Object({
  kind: Kind,
  hasher: Type.Optional(text("Absent for a check of the whole run.")),
  name: text("Unique among the hasher's checks, and the same whatever the outcome. It names the JUnit test."),
  case: Type.Optional(text("The id of the case, if the check is about one.")),
  outcome: CheckOutcome,
  limit: Type.Optional(text("What the case was held to, in words.")),
  detail: Type.Optional(text("What was measured, in words.")),
});

export const MessageSchema = Type.Array(
  Type.Union([Type.String(), Type.Object({ kind: Type.Enum(PART_KINDS), text: Type.String() })]),
);

export type Check = Type.Static<typeof Check>;
export type CheckOutcome = Check["outcome"];
