import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { HashproofError, messageOf } from "./errors.ts";

/** Lets git reach a server for which the checkout kept no credentials. */
export interface GitAuth {
  serverUrl: string;
  token: string;
}

type Environment = Record<string, string | undefined>;

export interface Git {
  cwd: string;
  env: Environment;
  /** Runs git, and gives its trimmed output. */
  run(args: string[], env?: Environment): Promise<string>;
  /** As `run`, but gives nothing if git fails. */
  ask(args: string[]): Promise<string | undefined>;
}

function gitIn(cwd: string, extra: Environment): Git {
  // Inside a git hook, these variables would point every call at the user's index.
  const { GIT_INDEX_FILE, GIT_DIR, GIT_WORK_TREE, ...inherited } = process.env;
  const env = { ...inherited, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...extra };
  const run: Git["run"] = (args, more) =>
    promisify(execFile)("git", args, { cwd, env: { ...env, ...more }, maxBuffer: 1 << 28 }).then(
      ({ stdout }) => stdout.trim(),
      (error) => {
        const reason = error.code === "ENOENT" ? "git is not installed" : error.stderr?.trim();
        throw new HashproofError(reason || messageOf(error));
      },
    );
  return { cwd, env, run, ask: (args) => run(args).catch(() => undefined) };
}

export async function openGit(cwd: string, auth?: GitAuth): Promise<Git> {
  const plain = gitIn(cwd, {});
  // A second Authorization header, beside one that actions/checkout left, would be refused.
  if (!auth?.token || (await plain.ask(["config", "--get-urlmatch", "http.extraheader", `${auth.serverUrl}/`])))
    return plain;
  // Through the environment, so that the token is on no command line and in no file.
  const credentials = Buffer.from(`x-access-token:${auth.token}`).toString("base64");
  return gitIn(cwd, settingAsEnv(`http.${auth.serverUrl}/.extraheader`, `AUTHORIZATION: basic ${credentials}`));
}

/** Lets git work in a repository that another user owns, for the rest of this process. */
export function trustRepository(folder: string): void {
  Object.assign(process.env, settingAsEnv("safe.directory", folder));
}

/** The variables that add one setting to those in the environment. */
function settingAsEnv(key: string, value: string): Environment {
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: key,
    [`GIT_CONFIG_VALUE_${index}`]: value,
  };
}

/** git's `-c` arguments, which go before the subcommand. */
export function settingsAsArgs(values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
}
