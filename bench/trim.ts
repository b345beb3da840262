// How many letterboxed copies PDQ matches with and without `trim`, and what trimming costs.
//   npx tsx bench/trim.ts FOLDER_OF_PHOTOS
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { compileKernels } from "../scripts/kernels.ts";
import { finishHash } from "../src/hashers/define.ts";
import { median } from "../src/hashers/median.ts";
import { openHasher } from "../src/hashers/setup.ts";
import { subjectOf } from "../src/hashers/subject.ts";
import { scopedAsync } from "../src/kernels/memory.ts";
import { decode } from "../src/media/decode.ts";
import type { Image } from "../src/media/image.ts";
import { similarity } from "../src/metrics/hash.ts";
import { parseChain, parseSpec } from "../src/spec/spec.ts";
import { applyChain } from "../src/transforms/chain.ts";
import { printTable } from "./timing.ts";

const bars = (color: string) => ({ "pad-to-square": { color } });
const border = (amount: number) => ({ pad: { amount } });
const jpeg = (quality: number) => ({ jpeg: { quality } });

const COPIES = {
  "Black bars": [bars("black")],
  "Black bars, JPEG 75": [bars("black"), jpeg(75)],
  "White bars, JPEG 75": [bars("white"), jpeg(75)],
  "Grey bars, JPEG 30": [bars("grey"), jpeg(30)],
  "Red bars, JPEG 30": [bars("red"), jpeg(30)],
  "Black border on four sides, JPEG 50": [border(0.2), jpeg(50)],
  "Black border in white bars, JPEG 75": [border(0.1), bars("white"), jpeg(75)],
  "The same, scaled to 60% before JPEG 60": [border(0.1), bars("white"), { resize: { scale: 0.6 } }, jpeg(60)],
  "No bars: JPEG 30": [jpeg(30)],
  "No bars: scaled to 60%, JPEG 60": [{ resize: { scale: 0.6 } }, jpeg(60)],
};

/** Meta's recommended limit: 31 of 256 bits. */
const THRESHOLD = 1 - 31 / 256;

await compileKernels();
const pdq = await openHasher(parseSpec("{ fixtures: ., hashers: { it: { type: pdq } } }", "hashproof.yml").hashers[0]!);
const hashOf = (image: Image) => finishHash(pdq(subjectOf(image)));
const edit = (image: Image, transform: unknown) =>
  applyChain(image, parseChain(JSON.stringify(transform)), { seed: 0, folder: ".", sha256: "" });

const files = globSync("**/*.{jpg,jpeg,png}", { cwd: process.argv[2] ?? "fixtures/photos", absolute: true }).sort();
const rows = Object.entries(COPIES).map(([name, transform]) => ({ name, transform, plain: 0, trimmed: 0 }));
let changed = 0;
for (const file of files) {
  await scopedAsync(async () => {
    const photo = await decode(readFileSync(file), "viewer");
    const inside = await edit(photo, "trim");
    if (inside !== photo) changed++;
    const originals = { plain: await hashOf(photo), trimmed: await hashOf(inside) };
    for (const row of rows) {
      const copy = await edit(photo, row.transform);
      if (similarity(originals.plain, await hashOf(copy)) >= THRESHOLD) row.plain++;
      if (similarity(originals.trimmed, await hashOf(await edit(copy, "trim"))) >= THRESHOLD) row.trimmed++;
    }
  });
}

async function milliseconds(image: Image): Promise<string> {
  const steps = parseChain("trim");
  const rounds = [];
  while (rounds.length < 101) {
    const start = performance.now();
    await scopedAsync(async () => void (await applyChain(image, steps, { seed: 0, folder: ".", sha256: "" })));
    rounds.push(performance.now() - start);
  }
  return `${median(rounds).toFixed(2)} ms at ${image.width}×${image.height}`;
}

const sample = await decode(readFileSync("fixtures/photos/animals/jaguars.jpg"), "viewer");
const large = await edit(sample, { resize: { scale: 2560 / sample.width } });
printTable(
  [["Copy", "PDQ", "PDQ with `trim`"], ...rows.map(({ name, plain, trimmed }) => [name, `${plain}`, `${trimmed}`])],
  `copies matched of ${files.length}`,
);
console.log(`trim changes ${changed} of the photos themselves.`);
console.log(
  `It takes ${await milliseconds(large)} without bars, and ${await milliseconds(await edit(large, bars("black")))} with.`,
);
