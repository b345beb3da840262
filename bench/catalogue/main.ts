// How often the default gate fails realistic faults and harmless changes, by number of fixtures.
//   HASHPROOF_DATA=FOLDER npx tsx bench/catalogue/main.ts
//   --sizes 10,30   The numbers of fixtures.
//   --draws 50      Draws for each size. Sizes above 30 get a tenth as many.
//   --only TEXT     The changes whose name holds the text; or `faults`, or `harmless`. May be repeated.
//   --why           Also counts the kinds, checks and figures that failed.
//   --jobs 2        The number of processes.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { photoPaths } from "./data.ts";
import { cacheFile, writeCache } from "./embedding-cache.ts";
import { FAULTS } from "./faults.ts";
import { BORDERLINE, HARMLESS } from "./harmless.ts";
import { inProcesses } from "./processes.ts";
import { failureTable, reasonTable } from "./tables.ts";

const { values: options } = parseArgs({
  options: {
    sizes: { type: "string", default: "3,5,10,30,200" },
    draws: { type: "string", default: "20" },
    only: { type: "string", multiple: true, default: [""] },
    why: { type: "boolean", default: false },
    jobs: { type: "string", default: `${availableParallelism()}` },
  },
});

function wholeNumber(option: string, text: string, most = Number.POSITIVE_INFINITY): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1) throw new Error(`--${option} takes whole numbers from 1, not "${text}".`);
  if (value > most) throw new Error(`--${option} can be at most ${most}.`);
  return value;
}

const paths = photoPaths();
// Some faults need a photo that is no fixture.
const sizes = options.sizes.split(",").map((size) => wholeNumber("sizes", size, paths.length - 1));
const drawsAt = (size: number) => Math.ceil(wholeNumber("draws", options.draws) / (size > 30 ? 10 : 1));
const draws = sizes.flatMap((fixtures) =>
  Array.from({ length: drawsAt(fixtures) }, (_, index) => ({ fixtures, index })),
);
const jobs = wholeNumber("jobs", options.jobs);

const isChosen = (section: string, name: string) =>
  options.only.some((text) => text === section || name.toLowerCase().includes(text.toLowerCase()));
const sections = [
  { total: "All faults", changes: FAULTS.filter(({ name }) => isChosen("faults", name)) },
  { total: "All harmless changes", changes: HARMLESS.filter(({ name }) => isChosen("harmless", name)) },
  { total: "Counted as neither", changes: BORDERLINE.filter(({ name }) => isChosen("borderline", name)) },
].filter(({ changes }) => changes.length > 0);
const changes = sections.flatMap((section) => section.changes);
if (changes.length === 0) throw new Error("--only matches no change.");

const cache = cacheFile();
if (!existsSync(cache)) {
  console.error(`Computing the embeddings, once, into ${cache}`);
  writeCache(cache, await inProcesses(jobs, "embedPhotos", paths));
}

const names = changes.map(({ name }) => name);
const runs = (await inProcesses(jobs, "runDraws", draws, names, cache)).flat();
console.log(failureTable(runs, sections, sizes));
console.log(
  `\nRuns that fail, as bits / embeddings, of ${sizes.map(drawsAt).join(", ")} draws from ${paths.length} photos.`,
);
if (options.why) console.log(`\n${reasonTable(runs, changes, sizes)}`);
