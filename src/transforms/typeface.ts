// The bundled font, and the characters that it has.
import { readFileSync } from "node:fs";
import type { Font } from "opentype.js";
import { someNames } from "../support/text.ts";

export async function openFont(): Promise<Font> {
  const { default: opentype } = await import("opentype.js");
  const bytes = readFileSync(new URL("./font/DejaVuSansCondensed-Bold.ttf", import.meta.url));
  return opentype.parse(new Uint8Array(bytes).buffer, { lowMemory: true });
}

/** `npm run generate` lists the font's characters here, so that a spec is checked without parsing the font. */
export const CHARACTERS = new URL("./font/characters.txt", import.meta.url);

let characters: string | undefined;

/** Returns the reason why `text` cannot be drawn, with advice, or undefined if it can be. */
export function textProblem(text: string): string | undefined {
  if (!text.trim()) return 'the text is blank. For example, text: "Sample text"';
  const unusual = new Set(text.normalize().replace(/[\s!-~]/g, ""));
  const known = () => (characters ??= readFileSync(CHARACTERS, "utf8"));
  const lacking = [...unusual].filter((character) => !known().includes(character));
  if (lacking.length === 0) return undefined;
  return `the bundled font has no ${someNames(lacking)}. Draw the text into an image, and use "overlay".`;
}
