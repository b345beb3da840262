/** A run that could not be done, for a reason that the user can act on. The message says what, where and the cure. */
export class HashproofError extends Error {
  override name = "HashproofError";
  /** The hasher at fault, if one is. */
  hasher?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to show a person: the message of an expected error, and the stack of a bug. */
export function describeError(error: unknown): string {
  const expected = error instanceof HashproofError || !(error instanceof Error) || "syscall" in error;
  return expected ? messageOf(error) : `hashproof itself failed; please report this:\n${error.stack}`;
}
