// A clone of one branch that fetches a file's content only when the file is asked for: git's partial clone, with a
// sparse checkout. A server without partial clones sends the whole tip instead, and all else works the same.

import { mkdir, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { chunk } from "es-toolkit";
import { HashproofError } from "../../support/errors.ts";
import { type GitAuth, openGit, settingsAsArgs } from "../../support/git.ts";

export interface SparseClone {
  /** Moves to the branch's tip, if the branch exists. */
  update(): Promise<void>;
  /** Checks out those of the files or folders that the branch has, now and after each update. A `*` is a wildcard. */
  include(paths: string[]): Promise<void>;
  /** Commits the files, if there are any, and pushes. */
  push(files: string[], message: string): Promise<void>;
}

const AS_BOT = settingsAsArgs({
  "user.name": "github-actions[bot]",
  "user.email": "41898282+github-actions[bot]@users.noreply.github.com",
  "commit.gpgsign": "false",
});

const SETTINGS = {
  "core.sparseCheckout": "true",
  "core.sparseCheckoutCone": "false",
  // Version 0 lets a client ask for single files only if the server is set up for it.
  "protocol.version": "2",
  // Housekeeping in the background would still be writing when the folder is removed.
  "gc.auto": "0",
  "maintenance.auto": "false",
};

/** Keeps a command line within Windows' limit. */
const FILES_PER_COMMAND = 100;

export async function openSparseClone(url: string, branch: string, root: string, auth?: GitAuth): Promise<SparseClone> {
  const ref = `refs/heads/${branch}`;
  await (await openGit(root)).run(["init", "--quiet"]);
  const git = await openGit(root, auth);
  await git.run(["check-ref-format", ref]);
  for (const setting of Object.entries({ ...SETTINGS, "remote.origin.url": url }))
    await git.run(["config", "--", ...setting]);

  const inRepository = (path: string) => relative(root, path).replaceAll(sep, "/");
  const patterns = new Set<string>();
  const addPatterns = async (paths: string[]) => {
    for (const path of paths) patterns.add(`/${inRepository(path)}\n`);
    await mkdir(join(root, ".git/info"), { recursive: true });
    await writeFile(join(root, ".git/info/sparse-checkout"), [...patterns].join(""));
  };
  // Without a pattern git would check everything out, and older versions refuse an empty list.
  await addPatterns([join(root, "no-file")]);
  let hasCommit = false;

  return {
    async update() {
      const refs = (await git.run(["ls-remote", "--symref", "origin", "HEAD", ref])).split("\n");
      if (refs.includes(`ref: ${ref}\tHEAD`))
        throw new HashproofError("It is the default branch, and the history needs a branch of its own.");
      if (!refs.some((line) => line.endsWith(`\t${ref}`))) return;
      await git.run([
        "fetch",
        "--quiet",
        "--depth=1",
        "--no-tags",
        "--filter=blob:none",
        "origin",
        `+${ref}:refs/remotes/origin/tip`,
      ]);
      await git.run(["reset", "--quiet", "--hard", "refs/remotes/origin/tip"]);
      hasCommit = true;
    },
    async include(paths) {
      const known = patterns.size;
      await addPatterns(paths);
      if (hasCommit && patterns.size > known) await git.run(["read-tree", "--reset", "-u", "HEAD"]);
    },
    async push(files, message) {
      await addPatterns(files);
      for (const some of chunk(files.map(inRepository), FILES_PER_COMMAND)) {
        // git ignores a change to a file that it left out of the checkout, until its entry in the index is gone.
        await git.run(["update-index", "--force-remove", "--", ...some]);
        await git.run(["update-index", "--add", "--", ...some]);
      }
      if (files.length > 0) await git.run([...AS_BOT, "commit", "--quiet", "--no-verify", "-m", message]);
      await git.run(["push", "--quiet", "--no-verify", "origin", `HEAD:${ref}`]);
    },
  };
}
