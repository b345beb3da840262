// How time and memory grow. Memory is read from Linux's /proc.
//   npx tsx bench/scale.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import sharp from "sharp";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { bundled, printTable, seconds, temporary } from "./timing.ts";

/** Of a process and its descendants, in MB. Pages that they share count once. */
function memoryOf(pid: number): number {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0) / 1024;
    return children.reduce((total, child) => total + memoryOf(Number(child)), own);
  } catch {
    return 0;
  }
}

async function watched(label: string, folder: string, ...args: string[]): Promise<string[]> {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...process.env, HASHPROOF_CACHE: join(folder, "cache") },
    stdio: ["ignore", "ignore", "inherit"],
  });
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, memoryOf(child.pid!));
  }, 100);
  const [status] = await once(child, "exit");
  clearInterval(watch);
  if (status !== 0) throw new Error(`${label} exited with ${status}.`);
  return [label, seconds((performance.now() - start) / 1000), `${Math.round(peak)} MB`];
}

const CLI = bundled("cli.js");
const EDITS =
  "[{jpeg: {quality: [75, 30]}}, {resize: {scale: 0.5}}, {blur: {sigma: 2}}, {rotate: {degrees: 5}}, {crop: {amount: 0.1}}, {pad: {amount: 0.1}}, flip, {brightness: {factor: 1.3}}, {contrast: {factor: 0.7}}, grayscale, {gaussian-noise: {sigma: 0.05}}]";
const SPEC = {
  fixtures: "photos",
  hashers: Object.fromEntries(["ahash", "dhash", "phash", "whash"].map((type) => [type, { type }])),
  tests: (parse(EDITS) as unknown[]).map((transform) => ({ transform })),
  distinct: false,
};
const photos = await Promise.all(
  globSync("fixtures/photos/*/*.jpg").map((file) => sharp(file).resize(640, 480).toBuffer()),
);

/** Different crops of the bundled photos. */
async function project(count: number, width: number, height: number): Promise<string> {
  const folder = temporary();
  mkdirSync(join(folder, "photos"));
  writeFileSync(join(folder, "hashproof.yml"), JSON.stringify(SPEC));
  const make = (index: number) => {
    const place = Math.floor(index / photos.length);
    const crop = sharp(photos[index % photos.length]).extract({
      left: (place % 20) * 16,
      top: Math.floor(place / 20) * 12,
      width: 320,
      height: 240,
    });
    return crop.resize(width, height).toFile(join(folder, "photos", `${index}.jpg`));
  };
  for (let index = 0; index < count; index += 4) await Promise.all([0, 1, 2, 3].map((more) => make(index + more)));
  return folder;
}

/** The counting alone, bundled beside a copy of the worker as it is in a run. */
async function allPairs(label: string, count: number, hash: string): Promise<string[]> {
  const folder = temporary();
  cpSync(bundled("."), folder, { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const contents = `import { randomBytes } from "node:crypto";
        const { histogram } = await countAllPairs({ hashes: Array.from({ length: ${count} }, () => (${hash})), threshold: 0.85 }, {});
    process.exitCode = Number(histogram.reduce((total, [, pairs]) => total + pairs, 0) !== ${(count * (count - 1)) / 2});`;
  buildSync({
    stdin: { contents, resolveDir: "." },
    outfile: join(folder, "pairs.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return watched(label, folder, "pairs.js");
}

const rows = [];
for (const count of [1000, 10_000])
  rows.push(
    await watched(`${count.toLocaleString("en-US")} fixtures of 320×240`, await project(count, 320, 240), CLI, "run"),
  );
rows.push(await watched("4 fixtures of 24 megapixels", await project(4, 6000, 4000), CLI, "run"));
rows.push(
  await allPairs(
    "All pairs of 100,000 hashes of 256 bits",
    100_000,
    '{ bits: 256, hex: randomBytes(32).toString("hex") }',
  ),
);
rows.push(
  await allPairs(
    "All pairs of 10,000 embeddings of 1,024 values",
    10_000,
    "Float32Array.from(randomBytes(1024), (byte) => byte - 127.5)",
  ),
);

printTable([["Work", "Time", "Peak memory"], ...rows], "cold");
