import { existsSync } from "node:fs";
import { HashproofError } from "../../errors.ts";
import type { Rulebook, SnapshotFile, StoredBase } from "../../judge/judge.ts";
import { isFolder, readText, resolvePath } from "../../paths.ts";
import { quote } from "../../text.ts";
import { storedRunOf } from "./convert.ts";
import { DamagedSnapshot, parseSnapshot } from "./format.ts";

/** `name` is the file as the spec gives it. Throws unless the snapshot is whole, as far as shows without a key. */
export function readSnapshot(file: string, name: string): SnapshotFile {
  if (isFolder(file)) throw new HashproofError(`${quote(name)} is a folder. Give \`snapshot\` a file's name.`);
  const text = readText(file);
  const snapshot = parseSnapshot(text, name);
  const sealed = snapshot.sealed.length > 0;
  if (!sealed) storedRunOf(snapshot, name);
  return { name, text, sealed };
}

/** Today's, if the spec names one and it exists. Under `update` a damaged one has no text. */
export function readTodaysSnapshot({ snapshot, folder }: Rulebook, update = false): SnapshotFile | undefined {
  const file = snapshot && resolvePath(folder, snapshot.file);
  if (!file || !existsSync(file)) return undefined;
  try {
    return readSnapshot(file, snapshot.file);
  } catch (error) {
    if (!(update && error instanceof DamagedSnapshot)) throw error;
    return { name: snapshot.file, text: "", sealed: /^sealed /m.test(readText(file)) };
  }
}

export function snapshotBaseline(snapshot: SnapshotFile, source: string): StoredBase {
  const { name, text, sealed } = snapshot;
  return sealed ? { sealed: { snapshot }, source } : { stored: storedRunOf(parseSnapshot(text, name), name), source };
}
