// A commit from before the spec, such as an old release, is compared by giving it today's spec and wrapper.
import { cpSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashers } from "../hashers/index.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import type { Rulebook } from "../judge/judge.ts";
import { isInside, nameIn, resolvePath } from "../paths.ts";
import type { Fixture } from "../spec/fixtures.ts";
import { IMAGE } from "../spec/fixtures.ts";
import { commitListing, reachOf } from "./listing.ts";
import type { BaseTree } from "./tree.ts";

export interface Carried {
  /** Today's, in the commit's tree, with the hashers of which the commit has an older version. */
  spec: Rulebook;
  /** The files that were copied in, from the root. */
  files: string[];
}

/** Nothing if the commit holds no earlier version of any hasher, which makes this a first run. */
export async function carrySpec(today: Rulebook, images: Fixture[], tree: BaseTree): Promise<Carried | undefined> {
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

  // A file that was only moved is the code under test, of which the commit must supply its own version.
  const renames = await git.run(["diff", "-z", "-M", "--name-only", "--diff-filter=R", id, "--"]);
  const moved = renames.split("\0").map((path) => join(tree.todayRoot, path));
  const words = [
    ...kept.flatMap(({ type, options }) => hashers.get(type)!.wrapper?.(options) ?? []),
    ...(today.setup?.lines.flatMap((line) => line.split(/[\s"'=;&|]+/)).filter(Boolean) ?? []),
  ];
  const files: string[] = [];
  for (const from of new Set(words.map((word) => resolvePath(realpathSync.native(today.folder), word)))) {
    const path = nameIn(tree.todayRoot, from);
    const to = join(tree.root, path);
    if (!isInside(tree.todayRoot, from) || !existsSync(from) || existsSync(to)) continue;
    // What git ignores is a build of today's code.
    if (moved.some((file) => isInside(from, file)) || (await git.ask(["check-ignore", "--", path]))) continue;
    cpSync(from, to, { recursive: true });
    files.push(path);
  }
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
