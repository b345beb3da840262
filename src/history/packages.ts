import { existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { globSync } from "tinyglobby";
import { isInside } from "../paths.ts";
import { sameContent } from "./files.ts";

const MANIFESTS = ["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];

/**
 * Lets a commit's JavaScript import the packages that are installed today, where the commit asked for the very same.
 * `folder` is the spec's, in the commit's `tree`. A workspace's own packages come from the commit.
 */
export function lendPackages(workTree: string, tree: string, folder: string): void {
  const levels = [relative(tree, folder)];
  while (levels.at(-1) && levels.at(-1) !== ".") levels.push(dirname(levels.at(-1)!));
  if (
    !levels.every((level) =>
      MANIFESTS.every((name) => sameContent(join(workTree, level, name), join(tree, level, name))),
    )
  )
    return;
  for (const level of levels) {
    const [from, to] = [workTree, tree].map((root) => join(root, level, "node_modules")) as [string, string];
    if (existsSync(to)) continue;
    for (const manifest of globSync(["*/package.json", "@*/*/package.json"], { cwd: from, deep: 3 })) {
      const installed = realpathSync.native(join(from, dirname(manifest)));
      const path = relative(workTree, installed);
      const own = isInside(workTree, installed) && !path.split(sep).includes("node_modules");
      const link = join(to, dirname(manifest));
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(own ? join(tree, path) : installed, link, "junction");
    }
  }
}
