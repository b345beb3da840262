import type { Font } from "opentype.js";
export declare function openFont(): Promise<Font>;
/** `npm run generate` lists the font's characters here, so that a spec is checked without parsing the font. */
export declare const CHARACTERS: URL;
/** Why a text cannot be drawn, and the cure. */
export declare function unwritable(text: string): string | undefined;
