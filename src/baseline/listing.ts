// Lists the files of the base and of today's tree, and decides which of them a user's own hasher could depend on.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import { chunk, union } from "es-toolkit";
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
import type { BaseTree } from "./tree.ts";

/** Maps each file's path from the root to an id of its content, such as git's object id. */
type Listing = Map<string, string>;

const DOCUMENTATION =
  /\.(md|mdx|rst|adoc)$|(^|\/)((readme|licen[cs]e|copying|notice|changelog|changes|authors|contributing)(\.txt)?|codeowners|citation\.cff|\.gitignore|\.editorconfig|\.mailmap)$|^docs?\/.*\.(png|jpe?g|gif|svg|webp|html|css)$/i;
/** In these files only the job that runs hashproof matters, and workflow.ts compares that job. */
const GITHUB_SETTINGS = /^\.github\/(?!actions\/).*\.ya?ml$/;
const INSTALLED = ["**/.git/**", "**/.git", "**/node_modules/**", "**/site-packages/**", "**/__pycache__/**"];

/** Keeps a command line within the length limit of Windows. */
const PATHS_PER_COMMAND = 100;

const entriesOf = (output: string) => output.split("\0").filter(Boolean);

/** `git ls-tree` and `git ls-files --stage` both print some fields, a tab and the path. */
function parseListing(output: string, idField: number): Listing {
  return new Map(entriesOf(output).map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split(/\s/)[idField]!]));
}

export async function commitListing(git: Git, commit: string): Promise<Listing> {
  return parseListing(await git.run(["ls-tree", "-r", "-z", "--full-tree", commit]), 2);
}

/** The tracked files, with their uncommitted changes. `git` must run at the top of the repository. */
async function workTreeListing(git: Git): Promise<Listing> {
  const [staged, modified] = await Promise.all([
    git.run(["ls-files", "--stage", "-z"]),
    git.run(["ls-files", "--modified", "-z"]),
  ]);
  const listing = parseListing(staged, 1);
  const paths = entriesOf(modified);
  // A deleted file or a submodule has no content to hash, so it keeps this placeholder.
  for (const path of paths) listing.set(path, "modified");
  const files = paths.filter((path) => isFile(join(git.cwd, path)));
  for (const batch of chunk(files, PATHS_PER_COMMAND)) {
    const ids = (await git.run(["hash-object", "--", ...batch])).split("\n");
    for (const [index, path] of batch.entries()) listing.set(path, ids[index]!);
  }
  return listing;
}

/** Lists a folder, which need not be a repository. Images and the folder `except` are left out. */
async function folderListing(root: string, except: string): Promise<Listing> {
  const tracked = entriesOf((await (await openGit(root)).ask(["ls-files", "-z"])) ?? "");
  const paths = tracked.length > 0 ? tracked : await glob("**", { cwd: root, dot: true, ignore: INSTALLED });
  const isLeftOut = (file: string) => IMAGE.test(file) || (isInside(root, except) && isInside(except, file));
  const files = paths.filter((path) => !isLeftOut(join(root, path)) && isFile(join(root, path)));
  return new Map(files.map((path) => [path, contentDigest(join(root, path))]));
}

/** The base's listing and today's. */
export function listingsOf({ commit, root, todayRoot }: BaseTree): Promise<[Listing, Listing]> {
  if (commit) return Promise.all([commitListing(commit.git, commit.id), workTreeListing(commit.git)]);
  return Promise.all([folderListing(root, todayRoot), folderListing(todayRoot, root)]);
}

export function changedPaths(before: Listing, after: Listing): string[] {
  const paths = union([...before.keys()], [...after.keys()]);
  return paths.filter((path) => before.get(path) !== after.get(path)).sort();
}

/** Returns a test of whether a file, given by its path from `root`, could affect the hashes of today's `hasher`. */
export function dependencyFilter(hasher: HasherSetup, spec: Spec, images: ImageFile[], root: string) {
  const folder = realpathSync.native(spec.folder);
  const fromRoot = (path: string) => nameIn(root, resolvePath(folder, path));
  const expand = (patterns: string[]) => new Set(patterns.flatMap((each) => expandPattern(folder, each)).map(fromRoot));
  const excluded = expand(hashers.get(hasher.type)!.excludes?.(hasher.options) ?? []);
  const named = expand(pathsOf(hasher).filter((path) => isInside(root, resolvePath(folder, path))));
  const inputs = [spec.file, ...images.map(({ file }) => file)].map((file) => fromRoot(nameIn(spec.folder, file)));
  const ownFiles = [
    spec.snapshot?.file,
    ...spec.datasets.map(({ groundTruth }) => groundTruth),
    ...spec.databases.map(({ path }) => path),
  ];
  const runFiles = new Set([...inputs, ...ownFiles.flatMap((path) => (path ? fromRoot(path) : []))]);
  const isRemovedImage = (path: string) => IMAGE.test(path) && !isFile(join(root, path));
  const isUnrelated = (path: string) =>
    runFiles.has(path) || DOCUMENTATION.test(path) || GITHUB_SETTINGS.test(path) || isRemovedImage(path);
  return (path: string) => !excluded.has(path) && (named.has(path) || !isUnrelated(path));
}

/** A digest of what a user's own hasher may depend on: files, setup lines and environment variables. */
export function sourcesDigest(
  listing: Listing,
  isDependency: (path: string) => boolean,
  setup: string[] | undefined,
  variables: Environment = {},
): string {
  const files = [...listing].filter(([path]) => isDependency(path)).map((entry) => entry.join(" "));
  return sha256Of(JSON.stringify([files.sort(), [setup, variables]]));
}

/** Adds `sources` to the user's own hashers whose hashes are cached. Outside a repository it includes no files. */
export async function withSources(spec: Spec, images: ImageFile[]): Promise<Spec["hashers"]> {
  const isCached = ({ type, options }: HasherSetup) =>
    hashers.get(type)!.ownCode && hashers.get(type)!.cacheable?.(options) !== false;
  if (!spec.hashers.some(isCached)) return spec.hashers;
  const top = await (await openGit(spec.folder)).ask(["rev-parse", "--show-toplevel"]);
  const root = realpathSync.native(top || spec.folder);
  const listing: Listing = top ? await workTreeListing(await openGit(root)) : new Map();
  return spec.hashers.map((hasher) => {
    if (!isCached(hasher)) return hasher;
    const isDependency = dependencyFilter(hasher, spec, images, root);
    return { ...hasher, sources: sourcesDigest(listing, isDependency, spec.setup?.lines) };
  });
}
