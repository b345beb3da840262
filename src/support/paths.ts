import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";

/** A path of the spec, which may have been typed on Windows, as an absolute path on this system. */
export function resolvePath(folder: string, path: string): string {
  return resolve(folder, path.replaceAll("\\", "/"));
}

/** A file's path from a folder, as results and specs write it. */
export const nameIn = (folder: string, file: string) => relative(folder, file).replaceAll(sep, "/");

export const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
export const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/** `folder` and its parents as far as `root`, the nearest first. */
export function foldersUpTo(root: string, folder: string): string[] {
  if (!isInside(root, folder)) return [];
  return relative(root, folder) === "" ? [folder] : [folder, ...foldersUpTo(root, dirname(folder))];
}

/** The first bytes of a file, which may be too large to read whole. */
export function readStart(file: string, length = 64): Buffer {
  const [descriptor, bytes] = [openSync(file, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** Reads UTF-8, without a byte-order mark. */
export const readText = (file: string) => new TextDecoder().decode(readFileSync(file));
