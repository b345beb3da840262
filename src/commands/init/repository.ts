import { resolve } from "node:path";
import { openGit } from "../../support/git.ts";

export interface Repository {
  root: string;
  /** The folder from the root; empty for the root, and where there is no repository. */
  prefix: string;
  /** Whether any of the files is in Git LFS. */
  lfs: boolean;
  /** Those of the files that git ignores, and a checkout therefore lacks. */
  ignored: string[];
}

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
