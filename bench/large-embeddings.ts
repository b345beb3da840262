// Runs many long embeddings through every command that stores or reads them, and prints time, memory and sizes.
// Usage: npx tsx bench/large-embeddings.ts HASHERS FIXTURES [CLI]. It needs GNU time.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { range, sumBy } from "es-toolkit";
import sharp from "sharp";

const [hashers = "1", fixtures = "5000", cli = "dist/cli.js"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "hashproof-bench-"));

/** 4,096 values that depend on the set of the image's bytes, so that a flipped copy matches. */
const hasherCode = (salt: number) => `export default ({ data }) => {
  let state = data.reduce((sum, value) => (sum + Math.imul(value * value + 1, 2654435761 + value)) | 0, ${salt});
  const values = new Float32Array(4096);
  for (let at = 0; at < 4096; at++) values[at] = ((state ^= state << 13), (state ^= state >>> 17), (state ^= state << 5)) / 2 ** 31;
  return values;
};`;

for (const name of ["photos", "history", "private-history"]) mkdirSync(join(folder, name));
for (const at of range(Number(fixtures))) {
  const noise = createHash("shake256", { outputLength: 16 * 16 * 3 })
    .update(`${at}`)
    .digest();
  await sharp(noise, { raw: { width: 16, height: 16, channels: 3 } }).toFile(join(folder, `photos/${at}.png`));
}
const entries = range(Number(hashers)).map((at) => {
  writeFileSync(join(folder, `${at}.mjs`), hasherCode(at));
  return [`h${at}`, { type: "module", path: `${at}.mjs`, threshold: 0.9, "depends-on": [`${at}.mjs`] }];
});
const spec = { fixtures: "photos", hashers: Object.fromEntries(entries), tests: [{ transform: "flip" }] };
writeFileSync(join(folder, "hashproof.yml"), JSON.stringify(spec));

function megabytes(name: string): string {
  const path = join(folder, name);
  const files = statSync(path).isFile() ? [""] : readdirSync(path, { recursive: true, encoding: "utf8" });
  return (sumBy(files, (file) => statSync(join(path, file)).size) / 1e6).toFixed(1);
}

function step(command: string, ...measured: string[]): void {
  const args = ["-f", "%e %M", "-o", "time.txt", process.execPath, resolve(cli), ...command.split(" ")];
  const env = { ...process.env, HASHPROOF_CACHE: join(folder, "cache") };
  const { status, stderr } = spawnSync("time", args, { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${command} ended with ${status}:\n${stderr}`);
  const [seconds, kilobytes] = readFileSync(join(folder, "time.txt"), "utf8").split(" ").map(Number);
  const sizes = measured.map((name) => `${name} ${megabytes(name)} MB`).join(", ");
  console.log(`| \`${command}\` | ${seconds} s | ${Math.round(kilobytes! / 1000)} MB | ${sizes} |`);
}

try {
  console.log("| Command | Time | Peak memory of the largest process | Size |\n|---|---|---|---|");
  for (const [flag, history] of [
    ["", "history"],
    [" --private", "private-history"],
  ]) {
    step(`run --no-pictures --out out${flag}`, "out/results.json", "out/hashes");
    step(`history ${history} --record out --commit 1`, history!);
    for (const shard of [1, 2]) step(`run --baseline ${history} --shard ${shard}/2 --out shards${flag}`, "shards");
    step("merge shards --no-pictures --out out");
    step(`history ${history} --record out --commit 2`, history!);
    step(`report out --no-pictures --history ${history}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
