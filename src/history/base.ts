// The spec and the hashers of a base: a commit, or a folder that the user has built.
import { existsSync, realpathSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { HashproofError, messageOf } from "../errors.ts";
import { fingerprint } from "../hashers/setup.ts";
import type { LiveBase, Rulebook } from "../judge/judge.ts";
import { LfsPointerError } from "../lfs.ts";
import { isFolder, isInside } from "../paths.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { readSpec } from "../spec/spec.ts";
import { quote } from "../text.ts";
import { checkOut, fetchLargeFile, pathAt, resolveCommit } from "./commit.ts";
import { BASE_CURES } from "./cures.ts";
import { type Covered, coveredBy } from "./fixtures.ts";
import { type GitAuth, openGit } from "./git.ts";
import { assertIndependent, type Whereabouts } from "./independence.ts";
import { lendPackages } from "./packages.ts";

const WHERE = ["rev-parse", "--show-toplevel", "--show-prefix"];

interface Place extends Whereabouts {
  source: string;
  specFile: string;
  fetchLargeFile?(file: string): void;
}

/** `absent` is a commit from before the spec. `scratch` must last as long as the hashers are used. */
export async function loadBase(
  today: Rulebook,
  against: string,
  scratch: string,
  auth?: GitAuth,
): Promise<(LiveBase & Covered) | { absent: string }> {
  try {
    const place = (await findFolder(today, against)) ?? (await findCommit(today, against, scratch, auth));
    if ("absent" in place) return place;
    const base = await readSpec(place.specFile).catch((error) => {
      throw new HashproofError(messageOf(error).replaceAll(place.root + sep, ""));
    });
    const { findFixtures, ...spec } = base;
    const hashers: PlannedHasher[] = [];
    for (const current of today.hashers) {
      const hasher = spec.hashers.find(({ name }) => name === current.name);
      if (!hasher) continue;
      assertIndependent(hasher, current, place);
      await fetchLargeFiles(hasher, place);
      hashers.push(hasher);
    }
    if (!place.built && hashers.some(({ type }) => type === "module" || type === "command"))
      lendPackages(place.workTree, place.root, spec.folder);
    const covered = await coveredBy(base, today.folder, place.built ? undefined : place.root);
    return { source: place.source, spec, hashers, ...covered };
  } catch (error) {
    if (!(error instanceof HashproofError)) throw error;
    throw new HashproofError(`Cannot take the base from ${quote(against)}: ${error.message}\n${BASE_CURES}`);
  }
}

async function findFolder(today: Rulebook, folder: string): Promise<Place | undefined> {
  if (!isFolder(folder)) return undefined;
  const root = realpathSync.native(folder);
  const [workTree = today.folder, prefix = ""] = (await (await openGit(today.folder)).ask(WHERE))?.split("\n") ?? [];
  const name = basename(today.file);
  const specFile = [join(prefix, name), relative(".", today.file), name]
    .map((path) => join(root, path))
    .find((file) => isInside(root, file) && existsSync(file));
  if (specFile && realpathSync.native(specFile) === realpathSync.native(today.file))
    throw new HashproofError("that is the spec under test itself.");
  if (specFile)
    return { source: `folder ${quote(folder)}`, root, specFile, workTree: realpathSync.native(workTree), built: true };
  // A branch may be named like a folder, but not with a slash at its end.
  if (/[\\/]$/.test(folder)) throw new HashproofError(`it holds no ${quote(name)}.`);
  return undefined;
}

async function findCommit(
  today: Rulebook,
  ref: string,
  scratch: string,
  auth?: GitAuth,
): Promise<Place | { absent: string }> {
  const [workTree = "", prefix = ""] = (await (await openGit(today.folder)).run(WHERE)).split("\n");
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
    workTree: realpathSync.native(workTree),
    built: false,
    fetchLargeFile: (file) => fetchLargeFile(git, root, file),
  };
}

/** Only the hasher knows all its files, so each pointer that it trips over is fetched. */
async function fetchLargeFiles(hasher: PlannedHasher, place: Place, fetched = new Set<string>()): Promise<void> {
  try {
    await fingerprint(hasher);
  } catch (error) {
    if (!(error instanceof LfsPointerError) || !place.fetchLargeFile || fetched.has(error.file)) throw error;
    place.fetchLargeFile(error.file);
    await fetchLargeFiles(hasher, place, fetched.add(error.file));
  }
}
