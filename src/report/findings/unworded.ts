import { uniq } from "es-toolkit";
import { checkKinds } from "../../checks/index.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { Failure } from "../../results/results.ts";
import { joinSentences } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { howToAccept } from "./accept.ts";
import type { Finding, FindingInput } from "./define.ts";

/** For failures that no effect covers: the first ones' own messages, and their kind's advice. */
export function unworded(
  failures: Failure[],
  { partsOf }: FindingInput,
  outcome: CheckOutcome = "fail",
  shown = 1,
): Pick<Finding, "detail" | "advice"> {
  const { kind } = failures[0]!;
  const sentences = failures.slice(0, shown).map(({ message }) => partsOf(message));
  const more = failures.length > shown ? `The report lists ${count(failures.length - shown, "more failure")}.` : "";
  const accept = howToAccept(uniq(failures.map((failure) => failure.kind)));
  return {
    detail: joinSentences(...sentences, more),
    advice: outcome === "fail" ? joinSentences(checkKinds.get(kind)?.advice ?? [], accept) : [],
  };
}
