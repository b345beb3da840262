import { type Message, textOf } from "./message.ts";

/** A run that could not be done, for a reason that the user can act on. The message says what, where and what to do. */
export class HashproofError extends Error {
  override name = "HashproofError";
  /** The message as data. An error that names an image or quotes a user's program must say so in typed parts. */
  parts: Message;
  /** The hasher at fault, if one is. */
  hasher?: { name: string; side?: "base" };

  constructor(text: string | Message = "") {
    const parts = typeof text === "string" ? [text] : text;
    super(textOf(parts));
    this.parts = parts;
  }
}

/** Use this to put one error into another, so that its typed parts stay typed. */
export function partsOf(error: unknown): Message {
  return error instanceof HashproofError ? error.parts : [messageOf(error)];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the user can act on it. Any other error is a bug in hashproof. */
export function isExpected(error: unknown): boolean {
  return error instanceof HashproofError || !(error instanceof Error) || "syscall" in error;
}

/** What to show a person: the message of an expected error, and the stack of a bug. */
export function describeError(error: unknown): string {
  return isExpected(error)
    ? messageOf(error)
    : `hashproof itself failed; please report this:\n${(error as Error).stack}`;
}
