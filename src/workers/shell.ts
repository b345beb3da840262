// Runs shell lines of the user's, such as a spec's `setup`, under the same limits as a hasher.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import pTimeout from "p-timeout";
import { type Environment, withEnvironment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { message } from "../support/message.ts";
import { DRAIN_MS, describeExit, describeOutput, OUTPUT_KEPT } from "../support/program-output.ts";
import { oneLine, quote } from "../support/text.ts";
import { HAS_GROUPS, openProcessScope } from "./process-scope.ts";

export interface ShellOptions {
  /** The working directory at the start of each line. */
  folder: string;
  /** The time limit for all the lines together. */
  seconds: number;
  /** What messages call the lines, such as "the base's setup". */
  label: string;
  env?: Environment;
  log?: (line: string) => void;
}

/** Kills the shell's process group once its input closes, which happens also if hashproof itself is killed. */
const END_WITH_PARENT = "exec 3<&0; ( (read -r _ <&3 || kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-";

/** One shell runs all its arguments, so that a variable or an activated environment lasts. It prints $0 before each. */
const SCRIPT = `${HAS_GROUPS ? END_WITH_PARENT : ""}
exec </dev/null 2>&1
hashproof_folder=$PWD
for hashproof_line do cd "$hashproof_folder"; printf '\\n%s\\n' "$0"; eval "$hashproof_line"; done`;

/** Without --norc, bash takes the socket on its input for a remote login, and runs the user's .bashrc. */
const BASH = ["bash", "--norc", "-e", "-o", "pipefail"];

/** Stops at the first line that fails. Whatever the lines leave running is killed. */
export async function runShell(lines: string[], { folder, seconds, label, env, log }: ShellOptions): Promise<void> {
  if (lines.length === 0) return;
  const scope = openProcessScope(true);
  const marker = `setup-${randomUUID().slice(0, 8)}`;
  // Alpine has no bash. On Windows it is Git's, from the PATH.
  const [shell, ...flags] = HAS_GROUPS && !existsSync("/bin/bash") ? ["sh", "-e"] : BASH;
  const child = spawn(shell!, [...flags, "-c", SCRIPT, marker, ...lines], {
    cwd: folder,
    detached: scope.options.detached,
    env: withEnvironment(scope.options.env, env),
  });
  scope.add(child);

  let [current, output] = [-1, ""];
  const reader = createInterface({ input: child.stdout }).on("line", (text) => {
    if (text === marker) {
      [current, output] = [current + 1, ""];
      log?.(oneLine(`Running ${label}: ${lines[current]}`));
    } else {
      // The shell starts its own messages with $0.
      output = `${output}${text.replaceAll(marker, "setup")}\n`.slice(-OUTPUT_KEPT);
    }
  });
  const drained = once(reader, "close");
  try {
    const exit = await pTimeout(once(child, "exit"), { milliseconds: seconds * 1000, message: false }).catch(
      (error) => {
        throw new HashproofError(`Cannot start ${shell} for ${label}: ${error.message}`);
      },
    );
    if (!exit) await scope.close();
    await pTimeout(drained, { milliseconds: DRAIN_MS, message: false });
    if (exit?.[0] === 0) return;
    const how = exit
      ? describeExit(...exit)
      : `was stopped after ${seconds} s. If it is only slow, raise \`setup-timeout\``;
    const line = quote(lines[Math.max(0, current)]!);
    throw new HashproofError(message`In ${label}, ${line} ${how}.${describeOutput("output", output)}`);
  } finally {
    await scope.close();
  }
}
