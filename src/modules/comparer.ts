// This is apart from compare.ts, because the public types include it and must not need those of Node.
import type { Environment } from "../support/environment.ts";

/** Names a user's `compare` function. It is plain data, so that a hash that holds one can be sent to a worker. */
export interface Comparer {
  file: string;
  /** The file as the spec gives it. */
  name: string;
  /** Of the file's content. */
  digest: string;
  /** Differs from run to run, so that a program that runs a spec twice loads the module again. */
  id: string;
  /** Seconds for loading, and for each pair. */
  timeout: number;
  env?: Environment;
  /** Set on a stored baseline's answers, for which the function may not have been written. */
  isBorrowed?: true;
}
