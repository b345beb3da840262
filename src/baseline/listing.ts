// The files of a side, and which of them could reach a hasher of the user's own.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { contentDigest } from "../dataset/coverage.ts";
import { IMAGE, type ImageFile } from "../dataset/files.ts";
import { expandPattern } from "../hashers/content.ts";
import { hashers } from "../hashers/index.ts";
import { type HasherSetup, pathsOf } from "../hashers/setup.ts";
import type { Spec } from "../spec/spec.ts";
import { sha256Of } from "../support/digest.ts";
import type { Environment } from "../support/environment.ts";
import { type Git, openGit } from "../support/git.ts";
import { isFile, isInside, nameIn, resolvePath } from "../support/paths.ts";

/** By each file's path from the root, something that changes with its content. */
export type Listing = Map<string, string>;

const DOCUMENTATION =
  /\.(md|mdx|rst|adoc)$|(^|\/)((readme|licen[cs]e|copying|notice|changelog|changes|authors|contributing)(\.txt)?|codeowners|citation\.cff|\.gitignore|\.editorconfig|\.mailmap)$|^docs?\/.*\.(png|jpe?g|gif|svg|webp|html|css)$/i;
/** Of these only hashproof's own job matters, which workflow.ts compares. */
const GITHUB_SETTINGS = /^\.github\/(?!actions\/).*\.ya?ml$/;
const INSTALLED = ["**/.git/**", "**/.git", "**/node_modules/**", "**/site-packages/**", "**/__pycache__/**"];

/** Within the length of a command line on Windows. */
const PATHS_PER_COMMAND = 100;

const entriesOf = (output: string) => output.split("\0").filter(Boolean);

/** `git ls-tree` and `git ls-files --stage` both print some fields, a tab and the path. */
function parseListing(output: string, idField: number): Listing {
  return new Map(entriesOf(output).map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split(/\s/)[idField]!]));
}

export async function commitListing(git: Git, commit: string): Promise<Listing> {
  return parseListing(await git.run(["ls-tree", "-r", "-z", "--full-tree", commit]), 2);
}

/** The files that git tracks, as they now are. `git` works at the top of the repository. */
export async function workTreeListing(git: Git): Promise<Listing> {
  const [staged, modified] = await Promise.all([
    git.run(["ls-files", "--stage", "-z"]),
    git.run(["ls-files", "--modified", "-z"]),
  ]);
  const listing = parseListing(staged, 1);
  const paths = entriesOf(modified);
  // A deleted file or a submodule has no content to name.
  for (const path of paths) listing.set(path, "modified");
  const files = paths.filter((path) => isFile(join(git.cwd, path)));
  for (let start = 0; start < files.length; start += PATHS_PER_COMMAND) {
    const some = files.slice(start, start + PATHS_PER_COMMAND);
    const ids = (await git.run(["hash-object", "--", ...some])).split("\n");
    for (const [index, path] of some.entries()) listing.set(path, ids[index]!);
  }
  return listing;
}

/** For a folder that may not be a repository of its own. Images are left out, and so is the folder `except`. */
export async function folderListing(root: string, except: string): Promise<Listing> {
  const tracked = entriesOf((await (await openGit(root)).ask(["ls-files", "-z"])) ?? "");
  const paths = tracked.length > 0 ? tracked : await glob("**", { cwd: root, dot: true, ignore: INSTALLED });
  const isLeftOut = (file: string) => IMAGE.test(file) || (isInside(root, except) && isInside(except, file));
  const files = paths.filter((path) => !isLeftOut(join(root, path)) && isFile(join(root, path)));
  return new Map(files.map((path) => [path, contentDigest(join(root, path))]));
}

export function changedPaths(before: Listing, after: Listing): string[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort();
}

/** Says whether a file, by its path from `root`, could decide the hashes of one of today's hashers. */
export function reachOf(hasher: HasherSetup, spec: Spec, images: ImageFile[], root: string): (path: string) => boolean {
  const folder = realpathSync.native(spec.folder);
  const fromRoot = (path: string) => nameIn(root, resolvePath(folder, path));
  const expand = (patterns: string[]) => new Set(patterns.flatMap((each) => expandPattern(folder, each)).map(fromRoot));
  const excluded = expand(hashers.get(hasher.type)!.excludes?.(hasher.options) ?? []);
  const named = expand(pathsOf(hasher).filter((path) => isInside(root, resolvePath(folder, path))));
  const inputs = [spec.file, ...images.map(({ file }) => file)].map((file) => fromRoot(nameIn(spec.folder, file)));
  const ours = new Set([...inputs, ...(spec.snapshot ? [fromRoot(spec.snapshot.file)] : [])]);
  const isRemovedImage = (path: string) => IMAGE.test(path) && !isFile(join(root, path));
  return (path) =>
    !excluded.has(path) &&
    (named.has(path) ||
      !(ours.has(path) || DOCUMENTATION.test(path) || GITHUB_SETTINGS.test(path) || isRemovedImage(path)));
}

/** Equal for two sides whose files and preparation give a hasher no reason to differ. */
export function sourcesDigest(
  listing: Listing,
  reaches: (path: string) => boolean,
  setup: string[] | undefined,
  variables: Environment = {},
): string {
  const files = [...listing].filter(([path]) => reaches(path)).map((entry) => entry.join(" "));
  return sha256Of(JSON.stringify([files.sort(), [setup, variables]]));
}

/** Today's hashers, with `sources` on those of the user's own that are cached. Outside a repository there is none. */
export async function withSources(spec: Spec, images: ImageFile[]): Promise<Spec["hashers"]> {
  const isCached = ({ type, options }: HasherSetup) =>
    hashers.get(type)!.ownCode && hashers.get(type)!.cacheable?.(options) !== false;
  if (!spec.hashers.some(isCached)) return spec.hashers;
  const top = await (await openGit(spec.folder)).ask(["rev-parse", "--show-toplevel"]);
  const root = realpathSync.native(top || spec.folder);
  const listing: Listing = top ? await workTreeListing(await openGit(root)) : new Map();
  return spec.hashers.map((hasher) => {
    if (!isCached(hasher)) return hasher;
    return { ...hasher, sources: sourcesDigest(listing, reachOf(hasher, spec, images, root), spec.setup?.lines) };
  });
}
