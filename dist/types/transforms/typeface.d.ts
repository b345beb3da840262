import type { Font } from "opentype.js";
export declare function openFont(): Promise<Font>;
/** `npm run generate` lists the font's characters here, so that a spec is checked without parsing the font. */
export declare const CHARACTERS: URL;
/** Returns the reason why `text` cannot be drawn, with advice, or undefined if it can be. */
export declare function textProblem(text: string): string | undefined;
