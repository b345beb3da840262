import { closest, distance } from "fastest-levenshtein";
import { quote } from "./text.ts";

/** The name that was probably meant, or else the choices. */
export function suggest(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return "Remove it.";
  const word = typed.toLowerCase();
  const nearest = closest(word, choices);
  const containing = choices.filter((choice) => word.length > 2 && (choice.includes(word) || word.includes(choice)));
  const guess =
    distance(word, nearest) <= Math.max(2, word.length / 3) ? nearest : containing.length === 1 && containing[0];
  return guess ? `Did you mean ${quote(guess)}?` : `Choose from ${choices.join(", ")}.`;
}
