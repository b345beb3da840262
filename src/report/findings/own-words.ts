// The effects whose failures say the detail well enough themselves.

import { ANCHOR_CHECK } from "../../checks/kinds/anchor.ts";
import { pairName } from "../../checks/kinds/listed-pairs.ts";
import type { Description, Effect } from "./define.ts";
import { FIX_OR_RELAX } from "./misses.ts";
import { unworded } from "./unworded.ts";

const inOwnWords = (
  covers: Effect["covers"],
  words: Pick<Description, "predicate"> & Partial<Description>,
): Effect => ({
  covers,
  describe: (_, failures, input) => ({ ...unworded(failures, input), ...words }),
});

export const unreliable = inOwnWords(({ kind }) => kind === "control", {
  predicate: "gives unreliable answers",
  isBroken: true,
});

export const smallLosses = inOwnWords(({ kind, check }) => kind === "regression" && check === ANCHOR_CHECK, {
  predicate: "has become worse over several changes",
  advice: "Check the earlier changes to the hasher as well as this one.",
});

export const wrongPair = inOwnWords(({ check }, { hasher }) => hasher.pairs.some((pair) => pairName(pair) === check), {
  predicate: "gets a listed pair wrong",
  advice: FIX_OR_RELAX,
});
