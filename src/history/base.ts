// The spec and the hashers of a base: a commit, or a folder that the user has built.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HashproofError, messageOf } from "../errors.ts";
import { filesOf, fingerprint } from "../hashers/setup.ts";
import type { LiveBase, Rulebook } from "../judge/judge.ts";
import { LfsPointerError } from "../lfs.ts";
import { resolvePath } from "../paths.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { readSpec } from "../spec/spec.ts";
import { quote } from "../text.ts";
import { checkOut, fetchLargeFile, pathAt, resolveCommit } from "./commit.ts";
import { BASE_CURES } from "./cures.ts";
import { gatedFixtures } from "./fixtures.ts";
import { type GitAuth, openGit } from "./git.ts";

interface Place {
  source: string;
  /** All that belongs to the base is under it. */
  root: string;
  specFile: string;
  /** Set for a commit. */
  commit?: { workTree: string; fetchLargeFile(file: string): void };
}

/** `absent` is a commit from before the spec. `scratch` must last as long as the hashers are used. */
export async function loadBase(
  today: Rulebook,
  against: string,
  scratch: string,
  auth?: GitAuth,
): Promise<LiveBase | { absent: string }> {
  try {
    const place = (await findFolder(today, against)) ?? (await findCommit(today, against, scratch, auth));
    if ("absent" in place) return place;
    const { findFixtures, ...spec } = await readSpec(place.specFile).catch((error) => {
      throw new HashproofError(messageOf(error).replaceAll(place.root + sep, ""));
    });
    const hashers = today.hashers.flatMap(({ name }) => spec.hashers.filter((hasher) => hasher.name === name));
    for (const hasher of hashers) {
      assertIndependent(hasher, today, place);
      await fetchLargeFiles(hasher, place);
    }
    return {
      source: place.source,
      spec,
      hashers,
      fixtures: await gatedFixtures(place.specFile, findFixtures, today.folder),
    };
  } catch (error) {
    if (!(error instanceof HashproofError)) throw error;
    throw new HashproofError(`Cannot take the base from ${quote(against)}: ${error.message}\n${BASE_CURES}`);
  }
}

async function findFolder(today: Rulebook, folder: string): Promise<Place | undefined> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const root = realpathSync.native(folder);
  const prefix = await (await openGit(today.folder)).ask(["rev-parse", "--show-prefix"]);
  const name = basename(today.file);
  const specFile = [join(prefix ?? "", name), relative(".", today.file), name]
    .map((path) => join(root, path))
    .find((file) => isInside(root, file) && existsSync(file));
  if (specFile && realpathSync.native(specFile) === realpathSync.native(today.file))
    throw new HashproofError("that is the spec under test itself.");
  return specFile ? { source: `folder ${quote(folder)}`, root, specFile } : undefined;
}

async function findCommit(
  today: Rulebook,
  ref: string,
  scratch: string,
  auth?: GitAuth,
): Promise<Place | { absent: string }> {
  const [workTree = "", prefix = ""] = (
    await (await openGit(today.folder)).run(["rev-parse", "--show-toplevel", "--show-prefix"])
  ).split("\n");
  const git = await openGit(workTree, auth);
  const commit = await resolveCommit(git, ref);
  const source = `commit ${commit.slice(0, 7)}`;
  const path = await pathAt(git, commit, prefix + basename(today.file));
  if (path === undefined) return { absent: source };
  const root = realpathSync.native(await checkOut(git, commit, scratch));
  return {
    source,
    root,
    specFile: join(root, path),
    commit: { workTree: realpathSync.native(workTree), fetchLargeFile: (file) => fetchLargeFile(git, root, file) },
  };
}

function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/** The files that a hasher names: its declared ones, and those among a command's arguments. */
function namedFiles(hasher: PlannedHasher): Map<string, string> {
  const command = Array.isArray(hasher.options.command) ? hasher.options.command.map(String) : [];
  const paths = [
    ...filesOf(hasher).map(({ path }) => path),
    ...command.map((argument) => argument.replace(/^--?[\w-]+=/, "")),
  ];
  const existing = paths.filter((path) => path && existsSync(resolvePath(hasher.folder, path)));
  return new Map(existing.map((path) => [realpathSync.native(resolvePath(hasher.folder, path)), path]));
}

/** Refuses a base hasher that would really be today's, through an absolute path, a link or the PATH. */
function assertIndependent(base: PlannedHasher, today: Rulebook, { root, commit }: Place): void {
  const current = today.hashers.find(({ name }) => name === base.name)!;
  const [own, candidate] = [namedFiles(base), namedFiles(current)];
  const supplied = [...own.keys()].some((file) => isInside(root, file));
  const interpreter = supplied && Array.isArray(base.options.command) ? base.options.command[0] : undefined;
  for (const [file, path] of own) {
    if (isInside(root, file)) continue;
    const suspect = commit
      ? isInside(commit.workTree, file) || (candidate.has(file) && path !== interpreter)
      : candidate.has(file) && isInside(realpathSync.native(today.folder), file);
    if (suspect)
      throw new HashproofError(
        `hasher ${quote(base.name)} uses ${quote(path)}, which is today's file and not the base's.`,
      );
  }
  if (commit && base.options.command && !supplied && isDeepStrictEqual(base.options, current.options)) {
    throw new HashproofError(
      `the command of hasher ${quote(base.name)} names no file of the commit, so it would run today's program. ` +
        "If it does run from the commit's sources, list them in `depends-on`.",
    );
  }
}

/** Only the hasher knows all its files, so each pointer that it trips over is fetched. */
async function fetchLargeFiles(hasher: PlannedHasher, place: Place, fetched = new Set<string>()): Promise<void> {
  try {
    await fingerprint(hasher);
  } catch (error) {
    if (!(error instanceof LfsPointerError) || !place.commit || fetched.has(error.file)) throw error;
    place.commit.fetchLargeFile(error.file);
    await fetchLargeFiles(hasher, place, fetched.add(error.file));
  }
}
