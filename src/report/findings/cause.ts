import { asName, type Message, message } from "../../support/message.ts";
import { hashesChanged } from "../changes.ts";
import type { Subject } from "./define.ts";

/** Where to look for the cause of a loss that a comparison found. */
export function whereToLook({ hasher, comparison }: Subject): Message {
  const { against, baseThreshold = hasher.threshold } = comparison!;
  if (against !== undefined) return message`Compare its options and its threshold with those of ${asName(against)}.`;
  if (baseThreshold !== hasher.threshold && !hashesChanged(comparison!))
    return ["Its hashes are as before, so check the new threshold."];
  return ["Check what changed in the hasher, or in how it reads images."];
}
