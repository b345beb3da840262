// Writes specs for workloads.ts that differ from the standard three in their photos, hashers, edits and size.
//   npx tsx bench/other-specs.ts DATA FOLDER
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { globSync } from "tinyglobby";

const [data, folder] = process.argv.slice(2).map((path) => resolve(path)) as [string, string];
const EDITS = [
  { jpeg: { quality: [95, 50, 10] } },
  { resize: { scale: [0.25, 0.8] } },
  { blur: { sigma: [0.8, 6] } },
  { rotate: { degrees: [-2, 30] } },
  { crop: { amount: 0.3 } },
  { flip: { axis: "vertical" } },
  { gamma: { gamma: [0.5, 2] } },
];
const CLASSIC = { pdq: { type: "pdq" }, phash: { type: "phash" } };
const MODEL = {
  v2: {
    type: "onnx",
    model: join(data, "models/mobilenet-v2.onnx"),
    input: { size: 224, mean: 0.5, std: 0.5 },
    center: true,
    projection: { file: join(data, "models/projection-96x1280.npy") },
  },
};

const [photo] = globSync("large/*.jpg", { cwd: data, absolute: true }).sort();
mkdirSync(join(folder, "one"), { recursive: true });
cpSync(photo!, join(folder, "one/photo.jpg"));
for (const [name, fixtures, hashers] of [
  ["one-large-photo", "one", CLASSIC],
  ["30-photos", join(data, "photos"), CLASSIC],
  ["30-photos-model", join(data, "photos"), MODEL],
  ["large-photos-model", join(data, "large"), MODEL],
] as const) {
  const tests = EDITS.map((transform) => ({ transform, expect: { "mean-similarity": 0.1 } }));
  writeFileSync(join(folder, `${name}.yml`), JSON.stringify({ fixtures, hashers, tests, distinct: false }));
}
