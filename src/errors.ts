/** A run that could not be done, for a reason that the user can act on. The message says what, where and the cure. */
export class HashproofError extends Error {
  override name = "HashproofError";
  /** The hasher at fault, if one is. */
  hasher?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the user can act on it. Any other error is a bug of hashproof's. */
export function isExpected(error: unknown): boolean {
  return error instanceof HashproofError || !(error instanceof Error) || "syscall" in error;
}

/** What to show a person: the message of an expected error, and the stack of a bug. */
export function describeError(error: unknown): string {
  return isExpected(error)
    ? messageOf(error)
    : `hashproof itself failed; please report this:\n${(error as Error).stack}`;
}
