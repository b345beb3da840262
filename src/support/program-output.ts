// What a user's program printed, as an error shows it.
import { stripVTControlCharacters } from "node:util";
import { oneLine } from "./text.ts";

/** Characters, from the end. */
export const OUTPUT_KEPT = 4000;
const LINES_SHOWN = 20;
/** How long a program's last output may take to arrive. Its own children can hold the pipes open for ever. */
export const DRAIN_MS = 200;

const SECRET_NAME = /TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)KEY$/i;

/** Matches what `describeOutput` gives. */
export const OUTPUT_PARAGRAPH = /\nIts (stderr|output) ends:(\n {2}\| .*)*/g;

/** A paragraph to append to an error, or nothing. An error may become a comment, in which GitHub masks no secret. */
export function describeOutput(stream: "stderr" | "output", text: string): string {
  let shown = stripVTControlCharacters(text).trim();
  if (!shown) return "";
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (SECRET_NAME.test(name) && value.length >= 8) shown = shown.replaceAll(value, "***");
  }
  const lines = shown.split(/\r?\n/).slice(-LINES_SHOWN);
  return `\nIts ${stream} ends:\n${lines.map((line) => `  | ${oneLine(line)}`).join("\n")}`;
}
