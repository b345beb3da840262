// Data flows one way: a part of src may import only from itself and from the parts before it here.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";

/** "" is the small files at the top of src, which every part may use. */
const LAYERS = [
  "",
  "native",
  "modules",
  "results",
  "kernels",
  "image",
  "transforms",
  "hashers",
  "spec",
  "measure",
  "judge",
  "report",
  "baseline",
  "import",
  "run",
  "github",
  "index.ts",
  "cli",
  "action",
];

function layerOf(file: string): number {
  const [top, ...rest] = posix.relative("src", file).split("/");
  return LAYERS.indexOf(rest.length > 0 || top === "index.ts" ? top! : "");
}

const faults = globSync("src/**/*.{ts,tsx}").flatMap((file) => {
  if (layerOf(file) < 0) return [`${file}: its folder is not in the list of layers`];
  const imports = readFileSync(file, "utf8").matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g);
  return [...imports]
    .map((match) => posix.join(posix.dirname(file), match[1]!))
    .filter((target) => layerOf(target) > layerOf(file))
    .map((target) => `${file}: imports ${target}, which comes after it`);
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
