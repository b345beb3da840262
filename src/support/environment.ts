/** Changes to a process's environment variables. `null` unsets one. */
export type Environment = Record<string, string | null>;

type Variables = Record<string, string | undefined>;

export function withEnvironment(variables: Variables, changes: Environment = {}): Variables {
  const entries = Object.entries({ ...variables, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}
