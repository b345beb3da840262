import * as Type from "typebox/type";
import type { CombinationRule } from "../metrics/combination.ts";
import { HashproofError } from "../support/errors.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";

/** It hashes nothing itself: `measure/combinations.ts` derives its hashes from those of its members. */
function combination<const Mode extends CombinationRule["mode"]>(type: Mode, doc: string) {
  return defineHasher({
    type,
    doc,
    options: {
      of: Type.Array(Type.String(), {
        minItems: 2,
        description: "The names of other hashers of the spec. Similarities are given on the scale of the first.",
        examples: [["pdq", "neural"]],
      }),
    },
    revision: 1,
    baseRule: SELF_CONTAINED,
    members: ({ of }) => of,
    // The first member's threshold takes its place, once that is known.
    defaultThreshold: () => 1,
    open() {
      throw new HashproofError("it combines other hashers, and has no hash of its own. Name one of its members.");
    },
  });
}

export const anyOf = combination("any", "Two images match if at least one of several hashers matches them.");
export const allOf = combination("all", "Two images match only if each of several hashers matches them.");
