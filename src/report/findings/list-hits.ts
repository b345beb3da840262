// Unrelated images match entries of a list of hashes, or the list itself is faulty.

import { databaseCheck } from "../../checks/database-words.ts";
import { CHANGE_CHECK } from "../../checks/kinds/databases.ts";
import { asName, message } from "../../support/message.ts";
import type { Effect } from "./define.ts";
import { unworded } from "./unworded.ts";

export const listHits: Effect = {
  covers: ({ database }) => database !== undefined,
  describe({ hasher }, failures, input) {
    const { database: name, check } = failures[0]!;
    const { detail } = unworded(failures, input, "fail", 2);
    const list = message`list ${asName(name!)}`;
    const fails = (what: string) => failures.some((failure) => failure.check === databaseCheck(name!, what));
    const { listChanged, hasherChanged } = hasher.databases?.[name!]?.comparison ?? {};
    const review = "Look at those images. If they are unrelated to the entries, remove the entries";
    if (fails(CHANGE_CHECK) && listChanged && !hasherChanged)
      return {
        predicate: message`is as before, but the changed ${list} matches more images`,
        detail,
        advice: `${review}.`,
      };
    const advice = `${review} or make the threshold stricter.`;
    if (fails(CHANGE_CHECK)) return { predicate: message`matches more images in the ${list}`, detail, advice };
    if (check?.startsWith(databaseCheck(name!, "max-hit")))
      return { predicate: message`matches too many images in the ${list}`, detail, advice };
    return { predicate: message`is used with a faulty ${list}`, detail, advice: "Remove those entries from the list." };
  },
};
