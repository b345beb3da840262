import { type Dirent, existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, relative, resolve, sep } from "node:path";
import { glob } from "tinyglobby";
import { locate } from "../spec/files.ts";
import type { Path, Source } from "../spec/source.ts";
import { sha256Of } from "../support/digest.ts";
import { isFolder, nameIn } from "../support/paths.ts";
import { quote } from "../support/text.ts";

export interface ImageFile {
  /** Relative to the spec, with forward slashes: its name in results. */
  path: string;
  /** Its absolute path. */
  file: string;
}

/** Formats that cannot be decoded are listed too, so that they are refused by name and not dropped. */
export const IMAGE_ENDINGS =
  "jpe?g|jpe|jfif|a?png|webp|avifs?|gif|tiff?|svg|hei[cf]|bmp|jxl|jp2|ico|psd|p[bgpn]m|tga|dng";
export const IMAGE = new RegExp(`\\.(${IMAGE_ENDINGS})$`, "i");
const COMPANION =
  /^(readme|licen[cs]e|copying|notice|thumbs\.db$|desktop\.ini$)|\.(txt|md|[ct]sv|json|ya?ml|xmp|xml)$/i;

/** Takes the place of a spec's source where missing files are no mistake. */
export const IGNORE_MISTAKES: Pick<Source, "report" | "throwIfReported"> = { report: () => {}, throwIfReported() {} };

/** Expands the spec's entries at `at`, and reports mistakes there. `passedOver` are the files that may be images too. */
export async function findImageFiles(
  source: Pick<Source, "report" | "throwIfReported">,
  at: Path,
  folder: string,
  entries: string | string[],
): Promise<{ files: ImageFile[]; passedOver: string[] }> {
  const included = new Set<string>();
  const excluded = new Set<string>();
  const others = new Set<string>();
  for (const [index, entry] of [entries].flat().entries()) {
    const { files, hidden = [], named } = await expand(folder, entry.replace(/^!/, ""));
    const isImage = (file: string) => named || IMAGE.test(file);
    for (const file of files) (entry.startsWith("!") ? excluded : isImage(file) ? included : others).add(file);
    for (const file of hidden) (entry.startsWith("!") ? excluded : others).add(file);
    if (!entry.startsWith("!") && !files.some(isImage)) {
      const path = Array.isArray(entries) ? [...at, index] : at;
      source.report(path, `found no image at ${quote(entry)}. Name a folder, file or glob, relative to the spec.`);
    }
  }
  source.throwIfReported();

  const kept = (files: Set<string>): ImageFile[] =>
    [...files]
      .filter((file) => !excluded.has(file))
      .map((file) => ({ file, path: nameIn(folder, file) }))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  const files = kept(included);
  if (files.length === 0) source.report(at, 'every image is excluded. Add a folder, or drop a "!" entry.');
  source.throwIfReported();
  const unused = kept(others).filter(({ file }) => !included.has(file) && !COMPANION.test(basename(file)));
  return { files, passedOver: unused.map(({ path }) => path) };
}

/** A path that exists is taken as it is, so that brackets in a name need no escaping. */
async function expand(folder: string, entry: string): Promise<{ files: string[]; hidden?: string[]; named: boolean }> {
  const path = locate(folder, entry);
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return { files: [path], named: true };
  const [cwd, pattern] = found ? [path, "**"] : splitGlob(folder, entry.replaceAll("\\", "/"));
  const files = await glob(pattern, { cwd, absolute: true, caseSensitiveMatch: false });
  const { broken = [], hidden = [] } = found ? await missedByGlob(path) : {};
  return { files: [...files.map((file) => resolve(file)), ...broken], hidden, named: false };
}

/**
 * The paths of the clusters that an entry names: folders, and images that are clusters of their own. A folder that is
 * the `only` entry holds the clusters, since a single cluster would be no dataset.
 */
export async function clusterRoots(folder: string, entry: string, only: boolean): Promise<string[]> {
  const path = locate(folder, entry);
  if (existsSync(path) && !(only && isFolder(path))) return [nameIn(folder, path)];
  const [cwd, pattern] = existsSync(path) ? [path, "*"] : splitGlob(folder, entry.replaceAll("\\", "/"));
  const options = { cwd, absolute: true, caseSensitiveMatch: false, onlyFiles: false, expandDirectories: false };
  const found = (await glob(pattern, options)).map((each) => resolve(each));
  return found
    .filter((each) => each !== cwd && (IMAGE.test(each) || isFolder(each)))
    .map((each) => nameIn(folder, each));
}

/** The deepest folder that exists at the start of a glob, and the rest. */
function splitGlob(folder: string, entry: string): [cwd: string, pattern: string] {
  const starts = [...entry.matchAll(/\//g)].map(({ index }) => entry.slice(0, index + 1));
  const start = starts.findLast((each) => existsSync(locate(folder, each))) ?? "";
  return [locate(folder, start), entry.slice(start.length)];
}

/** The files of a folder that a glob silently leaves out: broken links and hidden images. */
async function missedByGlob(folder: string): Promise<{ broken: string[]; hidden: string[] }> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  // macOS keeps a file's attributes in a second file whose name starts with "._".
  const isImage = (entry: Dirent) => IMAGE.test(entry.name) && !entry.name.startsWith("._") && !entry.isDirectory();
  const pathsOf = (wanted: (entry: Dirent) => boolean) =>
    entries.filter(wanted).map(({ parentPath, name }) => join(parentPath, name));
  const isHidden = (file: string) =>
    relative(folder, file)
      .split(sep)
      .some((part) => part.startsWith("."));
  return {
    broken: pathsOf((entry) => entry.isSymbolicLink()).filter((file) => !isHidden(file) && !existsSync(file)),
    hidden: pathsOf(isImage).filter(isHidden),
  };
}

/** A file's SHA-256, or "" if it cannot be read. The worker that decodes the file then reports why. */
export const digestIfReadable = (file: string) => readFile(file).then(sha256Of, () => "");

/** Reads one file at a time, so that memory stays small. */
export async function digestsOf(images: ImageFile[]): Promise<string[]> {
  const digests: string[] = [];
  for (const { file } of images) digests.push(await digestIfReadable(file));
  return digests;
}
