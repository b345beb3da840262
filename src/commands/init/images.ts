import { glob } from "tinyglobby";
import { DEFAULT_OUT } from "../../support/defaults.ts";
import { HashproofError } from "../../support/errors.ts";

/** Where tools keep other people's files, and copies of one's own. Hidden folders are skipped too. */
const IGNORED = ["node_modules", "site-packages", "venv", "vendor", "dist", "build", "target", "coverage", DEFAULT_OUT];
const PHOTOS = "*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";

export async function findFiles(folder: string, pattern: string): Promise<string[]> {
  const ignore = IGNORED.map((name) => `**/${name}/**`);
  return (await glob(`**/${pattern}`, { cwd: folder, ignore, caseSensitiveMatch: false })).sort();
}

/** An entry for `fixtures`: the folder with the most images, narrowed to where they all are. */
export async function guessFixtures(folder: string): Promise<string> {
  const byTop = new Map<string, string[][]>();
  for (const file of await findFiles(folder, PHOTOS)) {
    const folders = file.split("/").slice(0, -1);
    const top = folders[0] ?? "";
    if (!byTop.has(top)) byTop.set(top, []);
    byTop.get(top)!.push(folders);
  }
  const [most] = [...byTop.values()].sort((a, b) => b.length - a.length);
  if (!most) throw new HashproofError("Found no images here. Add a folder of them, or name one with --fixtures.");
  const first = most[0]!;
  const parting = first.findIndex((name, depth) => most.some((other) => other[depth] !== name));
  const path = first.slice(0, parting < 0 ? undefined : parting).join("/");
  if (path === "") return PHOTOS;
  // In a spec, a leading "!" excludes.
  return path.startsWith("!") ? `./${path}` : path;
}
