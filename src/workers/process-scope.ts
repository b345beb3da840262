// Child processes run users' code. They get none of the job's secrets, and their own children and temporary files do
// not outlive the run.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "es-toolkit";
import { onExit } from "signal-exit";
import { withoutSecrets } from "../support/environment.ts";
import { removeFolder } from "../support/scratch.ts";

/** On Windows a process's children end with it, and a detached one would get a console window. */
export const HAS_GROUPS = process.platform !== "win32";

export interface ProcessScope {
  /** For `fork` or `spawn`. */
  options: { detached: boolean; env: NodeJS.ProcessEnv };
  /** Registers a child that was started with `options` and with piped output. */
  add(child: ChildProcess): void;
  /** Kills the children and all that they started, and removes their temporary files. Also runs at exit. */
  close(): Promise<void>;
}

export function openProcessScope(quiet = false): ProcessScope {
  const scratch = mkdtempSync(join(tmpdir(), "hashproof-"));
  const children = new Set<ChildProcess>();
  const kill = (child: ChildProcess) => children.delete(child) && killGroup(child.pid);
  const cleanUp = () => {
    for (const child of children) kill(child);
    removeFolder(scratch);
  };
  const removeExitHook = onExit(cleanUp);
  return {
    options: {
      // Each child leads a process group, which is how its descendants are found.
      detached: HAS_GROUPS,
      env: { ...withoutSecrets(process.env), TMPDIR: scratch, TMP: scratch, TEMP: scratch, HASHPROOF_SCRATCH: scratch },
    },
    add(child) {
      children.add(child.once("exit", () => kill(child)));
      // Our stdout holds results, so whatever a child prints goes to stderr.
      for (const stream of [child.stdout, child.stderr] as Socket[]) {
        stream.on("data", (chunk) => quiet || process.stderr.write(chunk)).unref();
      }
    },
    async close() {
      const exits = [...children].flatMap((child) => (child.pid ? once(child, "exit") : []));
      removeExitHook();
      cleanUp();
      await Promise.all(exits);
    },
  };
}

/** In a worker: cleans up in place of the main process if that is killed, even while the worker is still loading. */
export function endWithParent(): void {
  const cleanUp = () => {
    if (process.env.HASHPROOF_SCRATCH) removeFolder(process.env.HASHPROOF_SCRATCH);
    killGroup(process.pid);
  };
  if (process.connected === false) cleanUp();
  process.on("disconnect", cleanUp);
}

function killGroup(leader: number | undefined): void {
  // This throws if the whole group has ended already.
  if (leader) attempt(() => process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL"));
}
