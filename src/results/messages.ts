import type { Message } from "../support/message.ts";
import { textOf } from "../support/message.ts";
import type { Results } from "./results.ts";
/** Returns a function from a sentence of the results to its parts. Older results have none: theirs are plain text. */
export function messagesIn({ messages = [] }: Pick<Results, "messages">): (sentence: string) => Message {
  const bySentence = new Map(messages.map((parts) => [textOf(parts), parts]));
  return (sentence) => bySentence.get(sentence) ?? [sentence];
}
