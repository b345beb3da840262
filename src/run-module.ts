import { inTime } from "./in-time.ts";

/**
 * Runs a user's JavaScript in its spec's folder, as a command is run: a base's module would otherwise open today's files.
 * Only for a worker, which does one thing at a time.
 */
export async function runModule<Result>(
  folder: string,
  seconds: number,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return await inTime(Promise.resolve(work()), seconds);
  } finally {
    process.chdir(before);
  }
}
