// The spec and the hashers of a base: a commit, or a folder that the user has built.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { HashproofError, messageOf } from "../errors.ts";
import { fingerprint } from "../hashers/setup.ts";
import type { LiveBase, Rulebook } from "../judge/judge.ts";
import { LfsPointerError } from "../lfs.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { readSpec } from "../spec/spec.ts";
import { quote } from "../text.ts";
import { checkOut, fetchLargeFile, pathAt, resolveCommit } from "./commit.ts";
import { BASE_CURES } from "./cures.ts";
import { gatedFixtures } from "./fixtures.ts";
import { type GitAuth, openGit } from "./git.ts";
import { assertIndependent, isInside } from "./independence.ts";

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
      assertIndependent(
        hasher,
        today.hashers.find(({ name }) => name === hasher.name)!,
        place.root,
        place.commit?.workTree,
      );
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
