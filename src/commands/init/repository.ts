import { resolve } from "node:path";
import { openGit } from "../../support/git.ts";

export interface Repository {
  root: string;
  /** The folder's path from `root`; empty at the root, and outside a repository. */
  prefix: string;
  /** Whether any of the files is in Git LFS. */
  lfs: boolean;
  /** The files that git ignores, which a checkout therefore lacks. */
  ignored: string[];
}

/** `files` are relative to `folder`. */
export async function surveyRepository(folder: string, files: string[]): Promise<Repository> {
  const git = await openGit(folder);
  // Calls git once for each file, because one file outside the repository would fail the whole call.
  const about = (...args: string[]) => Promise.all(files.map((file) => git.ask([...args, "--", file])));
  const ignored = await about("check-ignore");
  return {
    root: resolve(folder, (await git.ask(["rev-parse", "--show-cdup"])) ?? ""),
    prefix: ((await git.ask(["rev-parse", "--show-prefix"])) ?? "").replace(/\/$/, ""),
    lfs: (await about("check-attr", "filter")).some((answer) => answer?.endsWith(": filter: lfs")),
    ignored: files.filter((_, index) => ignored[index]),
  };
}
