import { ACCEPTABLE } from "../../results/acceptable.ts";
import { asCode, joinMessages, type Message, message } from "../../support/message.ts";

/** How to accept failures of these kinds. Empty if one of them cannot be accepted, since the run would still fail. */
export function howToAccept(kinds: string[]): Message {
  if (kinds.length === 0 || !kinds.every((kind) => ACCEPTABLE.some((each) => each === kind))) return [];
  const labels = joinMessages(
    kinds.map((kind) => asCode(`hashproof:accept-${kind}`)),
    " and ",
  );
  return message`To accept this, add the ${kinds.length > 1 ? "labels" : "label"} ${labels} and run the job again, or pass ${asCode(`--accept ${kinds.join()}`)}.`;
}
