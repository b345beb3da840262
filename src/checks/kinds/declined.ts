// The regression check on declined images: a hasher must not decline more than the other side did.

import type { Comparison, DeclinedChange } from "../../results/comparison.ts";
import { asName, type Message, message } from "../../support/message.ts";
import { count, numeral } from "../../support/text.ts";
import { declinesMore } from "../compare/declined.ts";
import type { Checks, Figures } from "../define.ts";
import { comparedHashers, hashersOf, imageInWords } from "../words.ts";

export const DECLINED_CHECK = "declined";

type WithDeclined = Pick<Comparison, "hasher" | "against"> & { declined: DeclinedChange; dataset?: string };

const comparisonsOf = ({ comparisons, datasetComparisons = [] }: Figures) =>
  [...comparisons, ...datasetComparisons].filter((each) => each.declined) as WithDeclined[];

export const declinedChecks: Checks = {
  list: (figures) => comparisonsOf(figures).map(({ hasher }) => ({ hasher, check: DECLINED_CHECK })),
  findFailures: ({ figures }) =>
    comparisonsOf(figures)
      .filter(({ declined }) => declinesMore(declined))
      .map((each) => ({
        ...hashersOf(each),
        check: DECLINED_CHECK,
        message: message`${comparedHashers(each)}${each.dataset === undefined ? "" : message` on ${asName(each.dataset)}`}: ${describeDeclined(each.declined)}`,
        examples: each.declined.examples,
      })),
};

function describeDeclined({ images, copies, examples: [example] }: DeclinedChange): Message {
  const [{ before, after }, ...noun] =
    images.after > images.before ? [images, "image", "images"] : [copies, "edited copy", "edited copies"];
  const such = example ? message`, such as ${imageInWords(example)}` : "";
  return message`it gives no hash for ${count(after, noun[0]!, noun[1])}, up from ${before === 0 ? "none" : numeral(before)}${such}. A declined image matches nothing.`;
}
