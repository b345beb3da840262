/** A user's own words inside a plain-text message. Sentences for reports use message.ts instead. */
export function quote(text: string): string {
  return JSON.stringify(text);
}

/** With commas between the thousands. */
export const numeral = (amount: number) => amount.toLocaleString("en-US");

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${numeral(amount)} ${amount === 1 ? singular : plural}`;
}

/** A share as a percentage, rounded half up. */
export function percent(share: number, decimals = 2): string {
  const scale = 10 ** decimals;
  // The nudge keeps a tie that binary floats hold as x.4999… on the upper side.
  return `${(Math.round(share * 100 * scale + 1e-7) / scale).toFixed(decimals)}%`;
}

/** A figure to one decimal, or "" if there is none. One miss among thousands must not read as 100%. */
export function roundedPercent(value: number | undefined): string {
  return value === undefined ? "" : percent(value < 1 - 1e-9 ? Math.min(value, 0.999) : value, 1);
}

/** A value and the limit that it missed, with as many decimals as it takes to tell them apart. */
export function percentsApart(value: number, limit: number): [string, string] {
  const decimals = [1, 2, 3, 4, 5].find((places) => percent(value, places) !== percent(limit, places)) ?? 6;
  return [percent(value, decimals), percent(limit, decimals)];
}

/** The first few names, quoted, and the number left out. */
export function someNames(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).map(quote).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** Replaces control characters with spaces. They could move a terminal's cursor, start a line or reverse the text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, " ");
}

/** Quotes text, where needed, as one word of a shell line. */
export function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
