/** A user's own words inside a plain-text message. Sentences for reports use message.ts instead. */
export declare function quote(text: string): string;
/** With commas between the thousands. */
export declare const numeral: (amount: number) => string;
export declare function count(amount: number, singular: string, plural?: string): string;
/** A share as a percentage, rounded half up. */
export declare function percent(share: number, decimals?: number): string;
/** A figure to one decimal, or "" if there is none. One miss among thousands must not read as 100%. */
export declare function roundedPercent(value: number | undefined): string;
/** A value and the limit that it missed, with as many decimals as it takes to tell them apart. */
export declare function percentsApart(value: number, limit: number): [string, string];
/** The first few names, quoted, and the number left out. */
export declare function someNames(names: readonly string[], most?: number): string;
/** Replaces control characters with spaces. They could move a terminal's cursor, start a line or reverse the text. */
export declare function oneLine(text: string): string;
/** Quotes text, where needed, as one word of a shell line. */
export declare function shellWord(word: string): string;
