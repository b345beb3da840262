// The files of a base: a commit that is written into a temporary folder, or a folder that the user has built.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Spec } from "../spec/spec.ts";
import { HashproofError } from "../support/errors.ts";
import { type Git, type GitAuth, openGit } from "../support/git.ts";
import { isLfsPointer } from "../support/lfs.ts";
import { asName, type Message, message } from "../support/message.ts";
import { isFile, isFolder, isInside, readStart } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { checkOut, fetchLargeFile, pathAt, resolveCommit } from "./commit.ts";

const SHOW_ROOT_AND_PREFIX = ["rev-parse", "--show-toplevel", "--show-prefix"];

export interface BaseTree {
  /** The base's name in reports. */
  source: Message;
  root: string;
  /** The folder in today's tree that corresponds to `root`. */
  todayRoot: string;
  /** Today's repository, or else the folder of today's spec. */
  workTree: string;
  /** The path of the base's spec. The file does not exist in a commit that is older than the spec. */
  specFile: string;
  /** Absent if the base is a folder. `git` runs in today's repository. */
  commit?: { git: Git; id: string };
}

export async function findTree(today: Spec, against: string, scratch: string, auth?: GitAuth): Promise<BaseTree> {
  return (await findFolder(today, against)) ?? findCommit(today, against, scratch, auth);
}

/** Gives one of the base's files its content, if the commit has only a Git LFS pointer to that. */
export function fetchIfPointer({ commit, root }: BaseTree, file: string): void {
  if (commit && isFile(file) && isLfsPointer(readStart(file))) fetchLargeFile(commit.git, root, file);
}

async function findFolder(today: Spec, folder: string): Promise<BaseTree | undefined> {
  if (!isFolder(folder)) return undefined;
  const root = realpathSync.native(folder);
  const git = await openGit(today.folder);
  const [top = today.folder, prefix = ""] = (await git.ask(SHOW_ROOT_AND_PREFIX))?.split("\n") ?? [];
  const name = basename(today.file);
  const specFile = [join(prefix, name), relative(".", today.file), name]
    .map((path) => join(root, path))
    .find((file) => isInside(root, file) && existsSync(file));
  if (!specFile) {
    // The name could also be a branch's, unless it ends with a slash.
    if (/[\\/]$/.test(folder)) throw new HashproofError(`it holds no ${quote(name)}.`);
    return undefined;
  }
  if (realpathSync.native(specFile) === realpathSync.native(today.file))
    throw new HashproofError("that is the spec under test itself.");
  const todayRoot = resolve(realpathSync.native(today.folder), relative(dirname(specFile), root));
  return { source: message`folder ${asName(folder)}`, root, todayRoot, workTree: realpathSync.native(top), specFile };
}

async function findCommit(today: Spec, ref: string, scratch: string, auth?: GitAuth): Promise<BaseTree> {
  const [top = "", prefix = ""] = (await (await openGit(today.folder)).run(SHOW_ROOT_AND_PREFIX)).split("\n");
  const workTree = realpathSync.native(top);
  const git = await openGit(workTree, auth);
  const id = await resolveCommit(git, ref);
  const path = prefix + basename(today.file);
  const oldPath = await pathAt(git, id, path);
  const root = realpathSync.native(await checkOut(git, id, scratch));
  const specFile = join(root, oldPath ?? path);
  const source = message`commit ${id.slice(0, 7)}`;
  return { source, root, todayRoot: workTree, workTree, specFile, commit: { git, id } };
}
