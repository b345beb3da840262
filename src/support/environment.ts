import { pickBy } from "es-toolkit";

/** Changes to a process's environment variables. `null` unsets one. */
export type Environment = Record<string, string | null>;

type Variables = Record<string, string | undefined>;

export function withEnvironment(variables: Variables, changes: Environment = {}): Variables {
  return pickBy({ ...variables, ...changes }, (value) => typeof value === "string") as Variables;
}

const SECRET = /^(INPUT_|ACTIONS_)|^(GITHUB|GH)_\w*TOKEN$|^HASHPROOF_PRIVATE_KEY$/i;
/** GitHub's tokens, under any name and inside any text. */
const TOKEN = /\b(gh[pousr]|github_pat)_\w{20,}/;

export function withoutSecrets(env: Variables): Variables {
  const entries = Object.entries(env) as [string, string][];
  const tokens = entries.flatMap(([name, value]) =>
    SECRET.test(name) && /(TOKEN|PRIVATE[-_]KEY)$/i.test(name) && value.length >= 8 ? value : [],
  );
  const isSecret = ([name, value]: [string, string]) =>
    SECRET.test(name) || TOKEN.test(value) || tokens.some((token) => value.includes(token));
  return Object.fromEntries(entries.filter((entry) => !isSecret(entry)));
}
