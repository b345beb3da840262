/** A sentence of ours in pieces. `literal` ones were marked by `quote` or by backticks. */
export function wordsOf(sentence: string): { text: string; literal: boolean }[] {
  return sentence
    .split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u)
    .map((part, index) => {
      if (index % 2 === 0) return { text: part, literal: false };
      return { text: part.startsWith("`") ? part.slice(1, -1) : JSON.parse(part), literal: true };
    });
}
