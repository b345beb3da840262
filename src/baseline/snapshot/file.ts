import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Rulebook, SnapshotFile, StoredBase } from "../../checks/evaluate.ts";
import { HashproofError } from "../../support/errors.ts";
import { openGit } from "../../support/git.ts";
import { isLfsPointer, LfsPointerError } from "../../support/lfs.ts";
import { isFolder, readText, resolvePath } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";
import { storedRunOf } from "./convert.ts";
import { DamagedSnapshot, parseSnapshot, type Snapshot } from "./format.ts";

/** Gives a snapshot's lines with this run's keys, or nothing if none fits. */
export type OpenSnapshot = (snapshot: SnapshotFile) => Promise<Snapshot | undefined>;

function sealingOf(text: string): SnapshotFile["sealed"] {
  if (/^key /m.test(text)) return "secret";
  return /^sealed /m.test(text) ? "images" : undefined;
}

/** `name` is the file as the spec gives it. Throws a `DamagedSnapshot` unless it is whole, as far as it opens. */
export async function readSnapshot(file: string, name: string, open: OpenSnapshot) {
  if (isFolder(file)) throw new HashproofError(`${quote(name)} is a folder. Give \`snapshot\` a file's name.`);
  const text = readText(file);
  if (isLfsPointer(Buffer.from(text.slice(0, 100)))) throw new LfsPointerError(file, name);
  const snapshot: SnapshotFile = { name, text, sealed: sealingOf(text) };
  const lines = snapshot.sealed ? await open(snapshot) : parseSnapshot(text, name);
  if (lines) storedRunOf(lines, name);
  return { snapshot, opens: lines !== undefined };
}

/** Today's, if the spec names one. One that is missing, or damaged and about to be replaced, has no text. */
export async function readTodaysSnapshot(
  { snapshot, folder }: Rulebook,
  open: OpenSnapshot,
  update = false,
): Promise<SnapshotFile | undefined> {
  if (!snapshot) return undefined;
  const [name, file] = [snapshot.file, resolvePath(folder, snapshot.file)];
  if (!existsSync(file)) {
    // Deleting a sealed snapshot must not make the next one open.
    const committed = await (await openGit(dirname(file))).ask(["cat-file", "blob", `HEAD:./${basename(file)}`]);
    return { name, text: "", sealed: sealingOf(committed ?? "") };
  }
  try {
    return (await readSnapshot(file, name, open)).snapshot;
  } catch (error) {
    if (!(update && error instanceof DamagedSnapshot)) throw error;
    return { name, text: "", sealed: sealingOf(readText(file)) };
  }
}

export function snapshotBaseline(snapshot: SnapshotFile, source: string): StoredBase {
  const { name, text, sealed } = snapshot;
  return sealed ? { sealed: { snapshot }, source } : { stored: storedRunOf(parseSnapshot(text, name), name), source };
}
