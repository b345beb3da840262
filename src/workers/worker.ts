import { NotInstalled } from "../native/load.ts";
import type { NativePackage } from "../native/pinned.ts";
import { type HashproofError, isExpected, partsOf } from "../support/errors.ts";
import { serve } from "../support/ipc.ts";
import { endWithParent } from "./process-scope.ts";
import { tasks } from "./tasks/index.ts";

/** A task's error as data. An Error that is sent to another process keeps only its message and its stack. */
export type TaskFailure = Partial<Pick<HashproofError, "parts" | "hasher"> & { missing: NativePackage; bug: unknown }>;

endWithParent();
serve(tasks, (error): TaskFailure => {
  if (!isExpected(error)) return { bug: error };
  const missing = error instanceof NotInstalled ? error.missing : undefined;
  return { parts: partsOf(error), hasher: (error as HashproofError).hasher, missing };
});
