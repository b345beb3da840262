// search.ts LIST QUERIES.npy LIMIT: does the lookup of a run, and prints its seconds, its peak memory and the hits.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { range } from "es-toolkit";
import { load } from "npyjs";
import { lookUp } from "../../src/databases/look-up.ts";
import { scanAllowance } from "../../src/databases/search-bits.ts";

const [file, queries, limit] = process.argv.slice(2) as [string, string, string];
const { data, shape } = await load(readFileSync(queries));
const [count, columns] = shape as [number, number];
const hashes = range(count).map((row) => {
  const values = (data as Float32Array | Uint8Array).slice(row * columns, (row + 1) * columns);
  return values instanceof Float32Array ? values : { bits: 256, hex: Buffer.from(values).toString("hex") };
});

const start = performance.now();
const { nearest } = await lookUp({
  list: { file, label: file },
  hasher: "bench",
  hashes,
  rule: { threshold: data instanceof Float32Array ? Number(limit) : 1 - Number(limit) / 256 },
  allowance: scanAllowance(range(count)),
  attractors: 10,
  ids: true,
  threads: availableParallelism(),
});
const seconds = (performance.now() - start) / 1000;
const hits = range(count).filter((image) => nearest[image]!.match !== undefined);
console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024, hits }));
