import { groupBy, maxBy, takeWhile } from "es-toolkit";
import { glob } from "tinyglobby";
import { DEFAULT_OUT } from "../../support/defaults.ts";
import { HashproofError } from "../../support/errors.ts";

/** Folders of dependencies and build output. Hidden folders are skipped too. */
const IGNORED = ["node_modules", "site-packages", "venv", "vendor", "dist", "build", "target", "coverage", DEFAULT_OUT];
const PHOTOS = "*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";

export async function findFiles(folder: string, pattern: string): Promise<string[]> {
  const ignore = IGNORED.map((name) => `**/${name}/**`);
  return (await glob(`**/${pattern}`, { cwd: folder, ignore, caseSensitiveMatch: false })).sort();
}

/** Guesses `fixtures`: the top-level folder with the most images, narrowed to their deepest common folder. */
export async function guessFixtures(folder: string): Promise<string> {
  const files = await findFiles(folder, PHOTOS);
  // The key keeps its slash: an object would reorder keys that are integers, and the first group wins a tie.
  const byTopFolder = groupBy(files, (file) => file.slice(0, file.indexOf("/") + 1));
  const most = maxBy(Object.values(byTopFolder), ({ length }) => length)?.map((file) => file.split("/").slice(0, -1));
  if (!most) throw new HashproofError("Found no images here. Add a folder of them, or name one with --fixtures.");
  const path = takeWhile(most[0]!, (name, depth) => most.every((other) => other[depth] === name)).join("/");
  if (path === "") return PHOTOS;
  // In a spec, a leading "!" excludes.
  return path.startsWith("!") ? `./${path}` : path;
}
