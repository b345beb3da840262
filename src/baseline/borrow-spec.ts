// A commit that has no spec yet, such as an old release, is run with today's spec and wrapper scripts.

import { cpSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { IMAGE, type ImageFile } from "../dataset/files.ts";
import { hashers } from "../hashers/index.ts";
import { SCRIPT } from "../hashers/own/base/launch.ts";
import { readManifest } from "../hashers/own/base/node.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import type { Spec } from "../spec/spec.ts";
import { isFile, isInside, nameIn, resolvePath } from "../support/paths.ts";
import { commitListing, dependencyFilter } from "./listing.ts";
import type { BaseTree } from "./tree.ts";

const LIBRARY = /(^|\/)(src|lib)\//;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|bin|node_modules|site-packages)\/|\.jar$/;

/**
 * Returns today's spec as if it were in the commit's tree, with only the hashers that the commit has an older version
 * of, and the paths of the wrappers that were copied there. If there is no such hasher, this is a first run.
 */
export async function borrowTodaysSpec(today: Spec, images: ImageFile[], tree: BaseTree) {
  const { git, id } = tree.commit!;
  const folder = dirname(tree.specFile);
  const basePaths = [...(await commitListing(git, id)).keys()].filter((path) => !IMAGE.test(path));
  const existsInBase = (hasher: HasherSetup) => {
    if (hashers.get(hasher.type)!.ownCode)
      return basePaths.some(dependencyFilter(hasher, today, images, tree.todayRoot));
    const files = filesOf(hasher).map(({ path }) => resolvePath(folder, path));
    return files.length > 0 && files.every((file) => isInside(tree.root, file) && existsSync(file));
  };
  const existing = today.hashers.filter(existsInBase);
  if (existing.length === 0) return undefined;

  const words = [
    ...existing.flatMap(({ type, options }) => hashers.get(type)!.wrapper?.(options) ?? []),
    ...(today.setup?.lines.flatMap((line) => line.split(/[\s"'=;&|]+/)).filter(Boolean) ?? []),
  ];
  const named = words.map((word) => resolvePath(realpathSync.native(today.folder), word));
  // A Go program is given as a folder, and consists of all the .go files in it.
  const programs = named.filter((each) => isFile(join(each, "main.go")));
  const goFiles = programs.flatMap((cwd) => globSync("*.go", { cwd, absolute: true }));
  const copied = await copyWrappers([...named, ...goFiles], tree, basePaths);
  mkdirSync(folder, { recursive: true });

  const isExisting = (name: string) => existing.some((hasher) => hasher.name === name);
  const baseHashers = existing.map(({ version, sources, ...hasher }) => ({ ...hasher, folder }));
  const cases = today.cases.map((each) => ({ ...each, hashers: each.hashers.filter(isExisting) }));
  return { spec: { ...today, folder, hashers: baseHashers, cases }, copied };
}

/** Copies those of today's files that the commit lacks, unless they may be the code under test or a build of it. */
async function copyWrappers(files: string[], { root, todayRoot, commit }: BaseTree, basePaths: string[]) {
  const { git, id } = commit!;
  const missing = [...new Set(files)]
    .filter((file) => isInside(todayRoot, file) && isFile(file))
    .map((file) => nameIn(todayRoot, file))
    .filter((path) => !existsSync(join(root, path)));
  const list = async (...args: string[]) => new Set((await git.run(args)).split("\0"));
  const moved = await list("diff", "-z", "-M", "--name-only", "--diff-filter=R", id, "--");
  const tracked = await list("ls-files", "-z");
  // git does not detect a move if the file was also rewritten, so file names are compared too.
  const oldNames = new Set(basePaths.map((path) => basename(path)));
  const { main, exports } = readManifest(join(todayRoot, "package.json"));
  const isLibrary = (path: string) =>
    LIBRARY.test(path) ||
    (oldNames.has(basename(path)) && SCRIPT.test(path) && !path.endsWith(".go")) ||
    JSON.stringify([main, exports]).replaceAll('"./', '"').includes(`"${path}"`);
  const copied: string[] = [];
  for (const path of missing.filter((each) => !moved.has(each) && !isLibrary(each))) {
    // A wrapper that is written for one comparison need not be committed.
    const isSource = SCRIPT.test(path) && !BUILD_OUTPUT.test(path) && !(await git.ask(["check-ignore", "--", path]));
    if (!tracked.has(path) && !isSource) continue;
    cpSync(join(todayRoot, path), join(root, path));
    copied.push(path);
  }
  return copied;
}
