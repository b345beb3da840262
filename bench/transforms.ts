// Times each transform beside its counterpart in transforms.py, at two sizes, in the process and on one thread.
//   pip install -r bench/transforms-requirements.txt
//   pip uninstall -y opencv-python && pip install opencv-contrib-python-headless
//   PYTHON=.venv/bin/python npx tsx bench/transforms.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { examples } from "../scripts/docs/examples.ts";
import { compileKernels } from "../scripts/kernels.ts";
import { bundleModuleHost } from "../scripts/module-host.ts";
import { scopedAsync } from "../src/kernels/memory.ts";
import { decode } from "../src/media/decode.ts";
import { toSharp } from "../src/media/encode.ts";
import type { Image } from "../src/media/image.ts";
import { parseChain } from "../src/spec/spec.ts";
import { applyChain } from "../src/transforms/chain.ts";
import { resized } from "../src/transforms/size.ts";
import { PYTHON, printTable, temporary, timed, times } from "./timing.ts";

const SIZES = [
  { width: 640, height: 480 },
  { width: 2560, height: 1920 },
];
const ROUND_MS = 100;

await compileKernels();
await bundleModuleHost();
const photo = await decode(readFileSync("fixtures/photos/animals/jaguars.jpg"), "viewer");
const images = SIZES.map((size) => resized(photo, size));

async function timePeers(): Promise<Record<string, { library: string; times: number[] }>> {
  const folder = temporary();
  const files = images.map(({ width }) => join(folder, `${width}.png`));
  for (const [index, image] of images.entries()) await toSharp(image).toFile(files[index]!);
  return JSON.parse((await timed(PYTHON, ["-W", "ignore", "bench/transforms.py", ...files])).stdout);
}

/** In milliseconds of CPU time, compiler and collector included. A first round warms up. */
async function cost(transform: unknown, image: Image): Promise<number> {
  const steps = parseChain(JSON.stringify(transform));
  const round = async () => {
    const start = process.cpuUsage();
    for (let runs = 1; ; runs++) {
      await scopedAsync(() => applyChain(image, steps, { seed: 0, folder: ".", sha256: "" }));
      const { user, system } = process.cpuUsage(start);
      if (user + system >= 1000 * ROUND_MS) return (user + system) / 1000 / runs;
    }
  };
  await round();
  return round();
}

const peers = await timePeers();
const measured: { label: string; library: string; times: number[]; ratios: number[] }[] = [];
for (const { label, transform } of examples) {
  const times: number[] = [];
  for (const image of images) times.push(await cost(transform, image));
  const { library = "", times: theirs = [] } = peers[label] ?? {};
  measured.push({ label, library, times, ratios: theirs.map((time, size) => time / times[size]!) });
}

const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
const sizeNames = SIZES.map(({ width, height }) => `${width}×${height}`);
const summary = [["AugLy", "Pillow"], ["OpenCV"], ["imagecorruptions"]].map((libraries) => {
  const rows = measured.filter(({ library }) => libraries.includes(library));
  const means = SIZES.map((_, size) => geometricMean(rows.flatMap(({ ratios }) => ratios[size] ?? [])));
  return [libraries.join(" or "), String(rows.length), ...means.map((mean) => times(mean))];
});
const details = measured.map(({ label, library, times: ours, ratios }) => [
  label,
  ...ours.map((time) => `${time.toFixed(2)} ms`),
  times(ours[1]! / ours[0]!),
  library,
  ...SIZES.map((_, size) => times(ratios[size])),
]);
const faster = sizeNames.map((name) => `Faster at ${name}`);
console.log(
  `${markdownTable([["Transform", ...sizeNames, "Growth for 16× the pixels", "Counterpart", ...faster], ...details])}\n`,
);
printTable([["Geometric mean against", "Transforms", ...faster], ...summary], "mean CPU time");
