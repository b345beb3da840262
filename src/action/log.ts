// The runner executes workflow commands in a step's output, which includes file names and what a user's hasher prints.
import { randomUUID } from "node:crypto";
import * as core from "@actions/core";

function stopCommands(): () => void {
  const token = randomUUID();
  core.info(`::stop-commands::${token}`);
  return () => core.info(`\n::${token}::`);
}

export function logAsText(text: string): void {
  const resume = stopCommands();
  core.info(text.trimEnd());
  resume();
}

/** Runs `work` with workflow commands switched off. */
export async function withLogAsText<Result>(work: () => Promise<Result>): Promise<Result> {
  const { write } = process.stderr;
  const resume = stopCommands();
  // Workers print to stderr. The runner reads that separately from stdout, possibly after commands have resumed.
  process.stderr.write = process.stdout.write.bind(process.stdout);
  try {
    return await work();
  } finally {
    process.stderr.write = write;
    resume();
  }
}
