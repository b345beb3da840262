// Workers run users' code. This keeps the job's secrets from it, and lets nothing that it starts or writes outlive a run.
import type { ChildProcess, ForkOptions } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

const SECRET = /^(INPUT_|ACTIONS_)|^(GITHUB|GH)_\w*TOKEN$|^HASHPROOF_PRIVATE_KEY$/i;
/** GitHub's tokens, under any name and inside any text. */
const TOKEN = /\b(gh[pousr]|github_pat)_\w{20,}/;

/** On Windows a process's children end with it, and a detached one would get a console window. */
export const HAS_GROUPS = process.platform !== "win32";

export function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(env) as [string, string][];
  const tokens = entries.flatMap(([name, value]) =>
    SECRET.test(name) && /(TOKEN|PRIVATE[-_]KEY)$/i.test(name) && value.length >= 8 ? value : [],
  );
  const isSecret = ([name, value]: [string, string]) =>
    SECRET.test(name) || TOKEN.test(value) || tokens.some((token) => value.includes(token));
  return Object.fromEntries(entries.filter((entry) => !isSecret(entry)));
}

export interface Confinement {
  forkOptions: ForkOptions;
  /** Takes charge of a worker that was forked with those options. */
  adopt(worker: ChildProcess): void;
  /** Kills the workers and all that they started, and removes their temporary files. */
  end(): void;
}

export function confine(quiet = false): Confinement {
  const scratch = mkdtempSync(join(tmpdir(), "hashproof-"));
  const workers = new Set<ChildProcess>();
  const adopted = new WeakSet<ChildProcess>();
  const kill = (worker: ChildProcess) => workers.delete(worker) && killGroup(worker.pid);
  const end = () => {
    for (const worker of workers) kill(worker);
    removeScratch(scratch);
  };
  const forget = onExit(end);
  return {
    forkOptions: {
      // Each worker leads a process group, which is how its descendants are found.
      detached: HAS_GROUPS,
      silent: true,
      env: { ...withoutSecrets(process.env), TMPDIR: scratch, TMP: scratch, TEMP: scratch, HASHPROOF_SCRATCH: scratch },
    },
    adopt(worker) {
      if (adopted.has(worker)) return;
      adopted.add(worker);
      workers.add(worker);
      worker.once("exit", () => kill(worker));
      // Our stdout holds results, so whatever a worker prints goes to stderr.
      for (const stream of [worker.stdout, worker.stderr] as Socket[]) {
        stream.on("data", (chunk) => quiet || process.stderr.write(chunk)).unref();
      }
    },
    end() {
      forget();
      end();
    },
  };
}

/** In a worker: does the same when the main process is killed before it can. */
export function endWithParent(): void {
  process.prependListener("disconnect", () => {
    if (process.env.HASHPROOF_SCRATCH) removeScratch(process.env.HASHPROOF_SCRATCH);
    killGroup(process.pid);
  });
}

function killGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
