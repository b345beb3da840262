import { pickBy } from "es-toolkit";

/** Changes to a process's environment variables. `null` unsets one. */
export type Environment = Record<string, string | null>;

type Variables = Record<string, string | undefined>;

export function withEnvironment(variables: Variables, changes: Environment = {}): Variables {
  return pickBy({ ...variables, ...changes }, (value) => typeof value === "string") as Variables;
}
