// What git knows about the folder that gets the spec.
import { lstatSync } from "node:fs";
import { appendFile, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DEFAULT_OUT } from "../../defaults.ts";
import { openGit } from "../../history/git.ts";

export interface Repository {
  root: string;
  /** The folder from the root; empty for the root, and where there is no repository. */
  prefix: string;
  /** Whether any of the files is in Git LFS. */
  lfs: boolean;
  /** Those of the files that git ignores, and a checkout therefore lacks. */
  ignored: string[];
}

export const RESULTS_RULE = `${DEFAULT_OUT}/`;

/** `files` are relative to `folder`. */
export async function surveyRepository(folder: string, files: string[]): Promise<Repository> {
  const git = await openGit(folder);
  // One call each, because a file outside the repository fails the call.
  const about = (...args: string[]) => Promise.all(files.map((file) => git.ask([...args, "--", file])));
  const ignored = await about("check-ignore");
  return {
    root: resolve(folder, (await git.ask(["rev-parse", "--show-cdup"])) ?? ""),
    prefix: ((await git.ask(["rev-parse", "--show-prefix"])) ?? "").replace(/\/$/, ""),
    lfs: (await about("check-attr", "filter")).some((answer) => answer?.endsWith(": filter: lfs")),
    ignored: files.filter((_, index) => ignored[index]),
  };
}

/** Adds the reports' folder to `.gitignore` unless it is ignored already, and gives the file that it changed. */
export async function ignoreResults(folder: string): Promise<string | undefined> {
  const file = join(folder, ".gitignore");
  const found = lstatSync(file, { throwIfNoEntry: false });
  // git does not read a .gitignore that is a link.
  if (found && !found.isFile()) return;
  const text = found ? await readFile(file, "utf8") : "";
  const git = await openGit(folder);
  if (text.split(/\r?\n/).includes(RESULTS_RULE) || (await git.ask(["check-ignore", `${RESULTS_RULE}any`]))) return;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  await appendFile(file, `${text === "" || text.endsWith("\n") ? "" : newline}${RESULTS_RULE}${newline}`);
  return file;
}
