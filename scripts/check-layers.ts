// Checks the direction of imports between the folders of src. Biome's noImportCycles checks the files within a folder.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";

/** A folder may import only from itself and from the folders before it. */
const LAYERS =
  `support native modules kernels results metrics media transforms hashers spec dataset databases cache workers
  measure checks baseline privacy thumbnails shards report commands import github index.ts cli action`.split(/\s+/);

/** Folders that may use less than that. Each rule gets the imported file's path from src. */
const RESTRICTIONS: Record<string, { allows(target: string, typesOnly: boolean): boolean; reason: string }> = {
  checks: {
    allows: (target, typesOnly) => typesOnly || !/^(dataset|databases|cache|workers|measure)\//.test(target),
    reason: "checks get their data as arguments, and measure nothing",
  },
  action: {
    allows: (target) => /^(action|support|github)\/|^(index|commands\/ci)\.ts$/.test(target),
    reason: "the Action uses only index.ts and commands/ci.ts",
  },
};

const IMPORT = /(?:(import type|export type)[^;]*?)?(?:from|import)\s*\(?"(\.[^"]+\.tsx?)"/g;
const layerOf = (file: string) => file.split("/")[0]!;

const faults = globSync("**/*.{ts,tsx}", { cwd: "src" }).flatMap((file) => {
  const position = LAYERS.indexOf(layerOf(file));
  if (position < 0) return [`src/${file}: its folder is not in the list of layers`];
  const restriction = RESTRICTIONS[layerOf(file)];
  return [...readFileSync(`src/${file}`, "utf8").matchAll(IMPORT)].flatMap(([, typesOnly, path]) => {
    const target = posix.join(posix.dirname(file), path!);
    if (LAYERS.indexOf(layerOf(target)) > position) return [`src/${file}: imports ${target}, which comes after it`];
    if (restriction?.allows(target, Boolean(typesOnly)) === false)
      return [`src/${file}: imports ${target}, but ${restriction.reason}`];
    return [];
  });
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
