import { asName, message } from "../../support/message.ts";
import type { CheckKind } from "../define.ts";
import { imageInWords } from "../words.ts";
/** Whether the answers of a user's own hasher depend on the image, and on nothing else. */
export const control: CheckKind = {
  kind: "control",
  advice: [
    "Make the hasher's answer depend on the image alone: seed whatever is random, and let a file that it cannot read be an error. Edited copies reach a command as PNG files.",
  ],
  validityOnly: true,
  list: ({ hashers }) => Object.entries(hashers).flatMap(([hasher, { controls }]) => (controls ? [{ hasher }] : [])),
  findFailures: ({ counts }) =>
    counts.hashers.flatMap(({ name, side, controls }) => {
      if (side || !controls?.fault) return [];
      const { fault } = controls;
      const what =
        fault.problem === "unstable"
          ? "gave two different answers for the same image,"
          : "repeated its previous answer for an unrelated picture, a copy of";
      return {
        hasher: name,
        message: message`${asName(name)} ${what} ${imageInWords(fault)}, so none of its figures can be trusted.`,
        examples: [{ path: fault.path }],
      };
    }),
};
