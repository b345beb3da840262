import type { NativePackage } from "../native/pinned.ts";
import { type HashproofError } from "../support/errors.ts";
/** A task's error as data. An Error that is sent to another process keeps only its message and its stack. */
export type TaskFailure = Partial<Pick<HashproofError, "parts" | "hasher"> & {
    missing: NativePackage;
    bug: unknown;
}>;
