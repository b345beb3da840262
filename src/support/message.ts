// Sentences for users, as data. A renderer shows each kind of part in its own way, and a private run filters by kind.
import { quote } from "./text.ts";

export const PART_KINDS = [
  /** A name that the spec shows anyway, such as a hasher's or a case's. */
  "name",
  /** The name of an image, or other text from the user's files that a private run must not show. */
  "path",
  /** hashproof's own syntax, such as a flag or a key of the spec. */
  "code",
  /** What a hasher answered for one image. */
  "answer",
  /** What a user's program printed, as a paragraph of its own. */
  "output",
] as const;

export interface Part {
  kind: (typeof PART_KINDS)[number];
  text: string;
}

/** A string is plain text. */
export type Message = (string | Part)[];

export const asName = (text: string): Part => ({ kind: "name", text });
export const asPath = (text: string): Part => ({ kind: "path", text });
export const asCode = (text: string): Part => ({ kind: "code", text });

/** A template tag that keeps the parts and messages in its placeholders, as in message`Cannot read ${asPath(file)}.` */
export function message(strings: TemplateStringsArray, ...values: (Message | Part | string | number)[]): Message {
  const pieces = strings.flatMap((text, index) => [text, values[index] ?? ""]).flat();
  const parts: Message = [];
  for (const piece of pieces.filter((each) => each !== "")) {
    if (typeof piece === "object") parts.push(piece);
    else parts.push(`${typeof parts.at(-1) === "string" ? parts.pop() : ""}${piece}`);
  }
  return parts;
}

export function joinMessages(messages: readonly (Message | Part | string)[], separator: string): Message {
  return message`${messages.flatMap((each, index) => (index === 0 ? [each] : [separator, each])).flat()}`;
}

/** Joins sentences with spaces, and skips the empty ones. */
export const joinSentences = (...sentences: (Message | string)[]) =>
  joinMessages(
    sentences.filter(({ length }) => length > 0),
    " ",
  );

/** The first few parts, and the number left out. */
export function listOf(parts: readonly Part[], most = 3): Message {
  const shown = joinMessages(parts.slice(0, most), ", ");
  return parts.length > most ? message`${shown} and ${parts.length - most} more` : shown;
}

/** Applies `change` to all the text, in parts and between them. */
export function mapText(parts: Message, change: (text: string) => string): Message {
  return parts.map((part) => (typeof part === "string" ? change(part) : { ...part, text: change(part.text) }));
}

/** For terminals, logs and `results.json`: names and paths in quotes, and code in backticks. */
export function textOf(parts: Message): string {
  const partText = ({ kind, text }: Part) =>
    kind === "name" || kind === "path" ? quote(text) : kind === "code" ? `\`${text}\`` : text;
  return parts.map((part) => (typeof part === "string" ? part : partText(part))).join("");
}
