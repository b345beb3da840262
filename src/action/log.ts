// The runner obeys commands in a step's output, and that output holds names and whatever a user's hasher prints.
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

/** Does `work` with commands switched off. */
export async function withLogAsText<Result>(work: () => Promise<Result>): Promise<Result> {
  const { write } = process.stderr;
  const resume = stopCommands();
  // Workers print to stderr, which the runner reads apart from stdout, and so possibly after commands have resumed.
  process.stderr.write = process.stdout.write.bind(process.stdout);
  try {
    return await work();
  } finally {
    process.stderr.write = write;
    resume();
  }
}
