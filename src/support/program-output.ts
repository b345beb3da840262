// What a user's program printed, as an error shows it.
import { stripVTControlCharacters } from "node:util";
import type { Message } from "./message.ts";
import { oneLine } from "./text.ts";

/** How many characters are kept from the end of a program's output. */
export const OUTPUT_KEPT = 4000;
const LINES_SHOWN = 20;
/** How long a program's last output may take to arrive. Its own children can hold the pipes open for ever. */
export const DRAIN_MS = 200;

const SECRET_NAME = /TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)KEY$/i;

/** A paragraph to append to an error, or nothing. Secrets are masked, as GitHub does not do so in a comment. */
export function describeOutput(stream: "stderr" | "output", text: string): Message {
  let shown = stripVTControlCharacters(text).trim();
  if (!shown) return [];
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (SECRET_NAME.test(name) && value.length >= 8) shown = shown.replaceAll(value, "***");
  }
  const lines = shown.split(/\r?\n/).slice(-LINES_SHOWN);
  return [{ kind: "output", text: `\nIts ${stream} ends:${lines.map((line) => `\n  | ${oneLine(line)}`).join("")}` }];
}

export const describeExit = (status?: number | null, signal?: string | null) =>
  signal ? `was killed by ${signal}` : `exited with status ${status}`;
