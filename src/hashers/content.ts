import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { partition } from "es-toolkit";
import { globSync } from "tinyglobby";
import { isLfsPointer, LfsPointerError } from "../support/lfs.ts";
import { nameIn, resolvePath } from "../support/paths.ts";

/** A file's SHA-256. `name` is what errors call it. */
export async function digestFile(file: string, name: string): Promise<string> {
  const sha256 = createHash("sha256");
  const stream = createReadStream(file, { highWaterMark: 1 << 20 });
  for await (const chunk of stream) {
    if (stream.bytesRead === chunk.length && isLfsPointer(chunk)) throw new LfsPointerError(file, name);
    sha256.update(chunk);
  }
  return sha256.digest("hex");
}

/** Files that tools write among the sources, and that change without affecting any hash. */
const GENERATED_FILES = ["**/.git/**", "**/__pycache__/**", "**/.DS_Store"];

/** The files that a file, folder or glob names, relative to `folder`. */
export function expandPattern(folder: string, pattern: string): string[] {
  const path = resolvePath(folder, pattern);
  const found = existsSync(path) ? statSync(path) : undefined;
  const [glob, cwd] = found ? ["**", path] : [pattern.replaceAll("\\", "/"), folder];
  const files = found?.isFile() ? [path] : globSync(glob, { cwd, absolute: true, dot: true, ignore: GENERATED_FILES });
  return files.map((file) => nameIn(folder, file));
}

/** Each file's name and digest. "!" excludes. A file that is named by an absolute path counts by its content alone. */
export async function digestPatterns(folder: string, patterns: string[]): Promise<string[]> {
  const [exclusions, inclusions] = partition(patterns, (each) => each.startsWith("!"));
  const excluded = new Set(exclusions.flatMap((each) => expandPattern(folder, each.slice(1))));
  const entries = new Set<string>();
  for (const pattern of inclusions) {
    for (const name of expandPattern(folder, pattern).filter((each) => !excluded.has(each))) {
      entries.add(`${isAbsolute(pattern) ? "" : name} ${await digestFile(resolve(folder, name), name)}`);
    }
  }
  return [...entries].sort();
}
