// A commit from before the spec, such as an old release, is compared by giving it today's spec and wrapper.

import { cpSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { ImageFile } from "../dataset/files.ts";
import { IMAGE } from "../dataset/files.ts";
import { hashers } from "../hashers/index.ts";
import { SCRIPT } from "../hashers/own/base/launch.ts";
import { readManifest } from "../hashers/own/base/node.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import type { Spec } from "../spec/spec.ts";
import { isFile, isInside, nameIn, resolvePath } from "../support/paths.ts";
import { commitListing, reachOf } from "./listing.ts";
import type { BaseTree } from "./tree.ts";

const LIBRARY = /(^|\/)(src|lib)\//;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|bin|node_modules|site-packages)\/|\.jar$/;

export interface Carried {
  /** Today's, in the commit's tree, with the hashers of which the commit has an older version. */
  spec: Spec;
  /** The files that were copied in, from the root. */
  files: string[];
}

/** Nothing if the commit holds no earlier version of any hasher, which makes this a first run. */
export async function carrySpec(today: Spec, images: ImageFile[], tree: BaseTree): Promise<Carried | undefined> {
  const { git, id } = tree.commit!;
  const folder = dirname(tree.specFile);
  const held = [...(await commitListing(git, id)).keys()].filter((path) => !IMAGE.test(path));
  const isOlder = (hasher: HasherSetup) => {
    if (hashers.get(hasher.type)!.ownCode) return held.some(reachOf(hasher, today, images, tree.todayRoot));
    const files = filesOf(hasher).map(({ path }) => resolvePath(folder, path));
    return files.length > 0 && files.every((file) => isInside(tree.root, file) && existsSync(file));
  };
  const kept = today.hashers.filter(isOlder);
  if (kept.length === 0) return undefined;

  const words = [
    ...kept.flatMap(({ type, options }) => hashers.get(type)!.wrapper?.(options) ?? []),
    ...(today.setup?.lines.flatMap((line) => line.split(/[\s"'=;&|]+/)).filter(Boolean) ?? []),
  ];
  const named = words.map((word) => resolvePath(realpathSync.native(today.folder), word));
  // Go names a program by its folder.
  const programs = named.filter((each) => isFile(join(each, "main.go")));
  const files = await copyWrappers(
    [...named, ...programs.flatMap((cwd) => globSync("*.go", { cwd, absolute: true }))],
    tree,
    held,
  );
  mkdirSync(folder, { recursive: true });

  const isKept = (name: string) => kept.some((hasher) => hasher.name === name);
  const spec = {
    ...today,
    folder,
    hashers: kept.map(({ version, sources, ...hasher }) => ({ ...hasher, folder })),
    cases: today.cases.map((each) => ({ ...each, hashers: each.hashers.filter(isKept) })),
  };
  return { spec, files };
}

/** Copies those of today's files that the commit lacks, unless they may be the code under test or a build of it. */
async function copyWrappers(files: string[], { root, todayRoot, commit }: BaseTree, held: string[]): Promise<string[]> {
  const { git, id } = commit!;
  const lacking = [...new Set(files)]
    .filter((file) => isInside(todayRoot, file) && isFile(file))
    .map((file) => nameIn(todayRoot, file))
    .filter((path) => !existsSync(join(root, path)));
  const list = async (...args: string[]) => new Set((await git.run(args)).split("\0"));
  const moved = await list("diff", "-z", "-M", "--name-only", "--diff-filter=R", id, "--");
  const tracked = await list("ls-files", "-z");
  // git sees no move where the file was rewritten too.
  const oldNames = new Set(held.map((path) => basename(path)));
  const { main, exports } = readManifest(join(todayRoot, "package.json"));
  const isLibrary = (path: string) =>
    LIBRARY.test(path) ||
    (oldNames.has(basename(path)) && SCRIPT.test(path) && !path.endsWith(".go")) ||
    JSON.stringify([main, exports]).replaceAll('"./', '"').includes(`"${path}"`);
  const copied: string[] = [];
  for (const path of lacking.filter((each) => !moved.has(each) && !isLibrary(each))) {
    // A wrapper that is written for one comparison need not be committed.
    const isSource = SCRIPT.test(path) && !BUILD_OUTPUT.test(path) && !(await git.ask(["check-ignore", "--", path]));
    if (!tracked.has(path) && !isSource) continue;
    cpSync(join(todayRoot, path), join(root, path));
    copied.push(path);
  }
  return copied;
}
