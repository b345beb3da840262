import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Spec } from "../../spec/spec.ts";
import { HashproofError } from "../../support/errors.ts";
import { openGit } from "../../support/git.ts";
import { isLfsPointer, LfsPointerError } from "../../support/lfs.ts";
import { isFolder, readText, resolvePath } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";
import { storedRunOf } from "./convert.ts";
import { DamagedSnapshot, parseSnapshot, type Snapshot } from "./format.ts";

export interface SnapshotFile {
  /** The file's path as written in the spec. */
  name: string;
  /** Absent if the file is missing, or damaged and about to be replaced. */
  lines?: Snapshot;
  /** For an encrypted snapshot, where its key comes from. */
  sealed?: "secret" | "images";
}

/** Gives a snapshot's lines, decrypted with this run's keys, or nothing if no key fits. */
export type OpenSnapshot = (snapshot: SnapshotFile) => Promise<Snapshot | undefined>;

function sealingOf(text: string): SnapshotFile["sealed"] {
  if (/^key /m.test(text)) return "secret";
  return /^sealed /m.test(text) ? "images" : undefined;
}

/** `name` is the path as written in the spec. Throws a `DamagedSnapshot` if the readable lines are damaged. */
export async function readSnapshot(file: string, name: string, open: OpenSnapshot) {
  if (isFolder(file)) throw new HashproofError(`${quote(name)} is a folder. Give \`snapshot\` a file's name.`);
  const text = readText(file);
  if (isLfsPointer(Buffer.from(text.slice(0, 100)))) throw new LfsPointerError(file, name);
  const snapshot: SnapshotFile = { name, lines: parseSnapshot(text, name), sealed: sealingOf(text) };
  const lines = snapshot.sealed ? await open(snapshot) : snapshot.lines;
  if (lines) storedRunOf(lines, name);
  return { snapshot, isReadable: lines !== undefined };
}

/** The snapshot in today's tree, if the spec names one. */
export async function readTodaysSnapshot(
  { snapshot, folder }: Spec,
  open: OpenSnapshot,
  update = false,
): Promise<SnapshotFile | undefined> {
  if (!snapshot) return undefined;
  const [name, file] = [snapshot.file, resolvePath(folder, snapshot.file)];
  if (!existsSync(file)) {
    // The committed version is checked, so that deleting a sealed snapshot does not leave the next one unencrypted.
    const committed = await (await openGit(dirname(file))).ask(["cat-file", "blob", `HEAD:./${basename(file)}`]);
    return { name, sealed: sealingOf(committed ?? "") };
  }
  try {
    return (await readSnapshot(file, name, open)).snapshot;
  } catch (error) {
    if (!(update && error instanceof DamagedSnapshot)) throw error;
    return { name, sealed: sealingOf(readText(file)) };
  }
}
