import picocolors from "picocolors";
import { type Message, textOf } from "../../support/message.ts";
import { oneLine } from "../../support/text.ts";
import { shortPath } from "../labels.ts";

export function styleOf(colour: boolean) {
  const colours = picocolors.createColors(colour);
  const { dim, green, red, yellow } = colours;
  const marks = { pass: green("✓"), fail: red("✗"), inconclusive: yellow("?"), accepted: dim("–"), ungated: dim("–") };
  return { ...colours, marks };
}

export type Style = ReturnType<typeof styleOf>;

/** A message as one line of plain text. */
export function line(parts: Message): string {
  const short = parts.map((part) =>
    typeof part !== "string" && part.kind === "path" ? { ...part, text: shortPath(part.text) } : part,
  );
  return oneLine(textOf(short));
}
