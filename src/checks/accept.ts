import { ACCEPTABLE, type Acceptable } from "../results/acceptable.ts";
import { HashproofError } from "../support/errors.ts";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";

/** Kinds of failure as a person lists them: apart by commas or white space. */
export function parseAccept(texts: readonly string[]): Acceptable[] {
  const words = texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  return [...new Set(words)].map((word) => {
    const kind = ACCEPTABLE.find((each) => each === word);
    if (!kind) throw new HashproofError(`Cannot accept ${quote(word)}. ${suggest(word, ACCEPTABLE)}`);
    return kind;
  });
}
