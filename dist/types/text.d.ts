/** A user's own words inside a message. Reports show what is quoted this way as literal text. */
export declare function quote(text: string): string;
export declare function count(amount: number, singular: string, plural?: string): string;
/** A share as a percentage, rounded half up. */
export declare function percent(share: number, decimals?: number): string;
/** A value and the limit that it missed, with as many decimals as it takes to tell them apart. */
export declare function percentsApart(value: number, limit: number): [string, string];
/** The first few names, quoted, and the number left out. */
export declare function someNames(names: readonly string[], most?: number): string;
/** Control characters, which could move a terminal's cursor, start a new line or reverse the rest of this one, as spaces. */
export declare function oneLine(text: string): string;
/** One word of a shell line. */
export declare function shellWord(word: string): string;
