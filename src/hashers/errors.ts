import { NotInstalled } from "../native/load.ts";
import { HashproofError, partsOf } from "../support/errors.ts";
import { LfsPointerError } from "../support/lfs.ts";
import { asName, type Message, message } from "../support/message.ts";

type HasherId = NonNullable<HashproofError["hasher"]>;

/** How an error about a hasher starts. */
export const hasherLabel = ({ name, side }: HasherId): Message =>
  message`${side === "base" ? "The base's hasher" : "Hasher"} ${asName(name)}`;

/** Puts `context` in front of any error of `work`, and records the hasher at fault. Only an error builds the context. */
export async function withErrorContext<Result>(
  context: () => Message,
  hasher: HasherId | undefined,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    // Callers recognise these two classes, and then install the package or fetch the file.
    if (error instanceof NotInstalled) throw error;
    const parts = message`${context()}: ${partsOf(error)}`;
    const wrapped =
      error instanceof LfsPointerError ? new LfsPointerError(error.file, parts) : new HashproofError(parts);
    throw Object.assign(wrapped, { hasher: hasher && { name: hasher.name, side: hasher.side } });
  }
}
