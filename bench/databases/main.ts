// Times the search of a list beside FAISS, in turn, and checks that both find the same hits.
//   PYTHON=python-with-faiss-cpu npx tsx bench/databases/main.ts PHOTOS CACHE [random] [pdq] [embeddings] [large]
// CACHE is a folder for the PDQ hashes, which take minutes to make. hashproof's time includes reading the list's file,
// finding its duplicates and the nearest distances. FAISS's is that of building and searching, with the list in memory.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "npyjs";
import { compileKernels } from "../../scripts/kernels.ts";
import { medians, PYTHON, printTable, roundsOr, seconds, temporary, timed } from "../timing.ts";
import { pdqOfCrops } from "./pdq-of-crops.ts";

const ROUNDS = roundsOr(3);
const [photos, cache, ...chosen] = process.argv.slice(2) as [string, string, ...string[]];
const wanted = (name: string) => chosen.length === 0 || chosen.includes(name);
const folder = temporary();
const [LIST, TEXT, QUERIES] = ["list.npy", "list.txt", "queries.npy"].map((name) => join(folder, name)) as [
  string,
  string,
  string,
];
const BINARY_INDEXES = ["IndexBinaryFlat nearest", "IndexBinaryFlat range", "IndexBinaryMultiHash range"];

const randomBytes = (length: number, seed: string) =>
  createHash("shake128", { outputLength: length }).update(seed).digest();

function save(file: string, values: Uint8Array | Float32Array, columns: number): void {
  writeFileSync(file, new Uint8Array(dump(values, [values.length / columns, columns])));
}

function saveBits(list: Buffer, queries: Buffer): void {
  save(LIST, new Uint8Array(list), 32);
  save(QUERIES, new Uint8Array(queries), 32);
  writeFileSync(TEXT, "");
  for (let at = 0; at < list.length; at += 32 << 15)
    appendFileSync(TEXT, list.toString("hex", at, at + (32 << 15)).replace(/.{64}/g, "$&\n"));
}

/** Every hundredth query is an entry with 24 to 39 bits flipped, so that half of those hit. */
function saveRandomBits(size: number): void {
  const [list, queries] = [randomBytes(size * 32, "list"), randomBytes(20_000 * 32, "queries")];
  for (let near = 0; near < 200; near++) {
    list.copy(queries, near * 3200, near * 32 * 4999, near * 32 * 4999 + 32);
    for (let flip = 0; flip < 24 + (near % 16); flip++) {
      const bit = (near + flip * 37) % 256;
      queries[near * 3200 + (bit >> 3)]! ^= 1 << (bit & 7);
    }
  }
  saveBits(list, queries);
}

async function cachedPdq(count: number): Promise<Buffer> {
  const file = join(cache, `pdq-${count}.bin`);
  mkdirSync(cache, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, await pdqOfCrops(photos, count, BigInt(count)));
  return readFileSync(file);
}

const run = async (command: string, args: string[]) => JSON.parse((await timed(command, args)).stdout);
// Workers run with this flag.
const search = (file: string, limit: number) =>
  run(process.execPath, ["--no-liftoff", "--import", "tsx", "bench/databases/search.ts", file, QUERIES, `${limit}`]);

async function compare(work: string, limit: number, indexes: string[], withText = true): Promise<string[]> {
  let hits = 0;
  const times = await medians<string>(ROUNDS, async () => {
    const found = { npy: await search(LIST, limit), ...(withText && { text: await search(TEXT, limit) }) };
    for (const index of indexes) {
      const args = ["bench/databases/faiss_search.py", LIST, QUERIES, `${limit}`, ...index.split(" ")];
      Object.assign(found, { [index]: await run(PYTHON, args) });
    }
    if (new Set(Object.values(found).map((each) => each.hits.join())).size > 1) throw new Error("The hits differ.");
    hits = found.npy.hits.length;
    return Object.fromEntries(Object.entries(found).map(([name, each]) => [name, each.seconds]));
  });
  const fastest = Math.min(...indexes.map((index) => times[index]!));
  const ours = (time?: number) => (time === undefined ? "" : `${seconds(time)} (${(time / fastest).toFixed(2)})`);
  const theirs = indexes.map((index) => `${index}: ${seconds(times[index]!)}`).join(", ");
  return [work, `${hits}`, ours(times.npy), ours(times.text), theirs];
}

await compileKernels();
const rows = [["Work", "Hits", "From .npy (share of FAISS's best)", "From text", "FAISS"]];
if (wanted("random")) {
  saveRandomBits(1e6);
  rows.push(await compare("20,000 in 1,000,000 random hashes", 31, BINARY_INDEXES));
}
if (wanted("pdq")) {
  saveBits(await cachedPdq(1e6), await cachedPdq(20_000));
  rows.push(await compare("20,000 in 1,000,000 PDQ hashes", 31, BINARY_INDEXES));
}
if (wanted("embeddings")) {
  const list = Float32Array.from(new Int8Array(randomBytes(200_000 * 512, "list").buffer));
  const queries = Float32Array.from(new Int8Array(randomBytes(2000 * 512, "queries").buffer));
  for (let at = 0; at < queries.length; at++)
    if ((at >> 9) % 100 === 0) queries[at]! += 3 * list[(at % 512) + (at >> 9) * 512 * 97]!;
  save(LIST, list, 512);
  save(QUERIES, queries, 512);
  rows.push(await compare("2,000 in 200,000 embeddings of 512 values", 0.9, ["IndexFlatIP nearest"], false));
}
printTable(rows, `the same hits from all, median of ${ROUNDS}`);
if (wanted("large")) {
  saveRandomBits(1e7);
  const large = await search(TEXT, 31);
  console.log(`20,000 in 10,000,000 hashes from text: ${seconds(large.seconds)}, ${Math.round(large.megabytes)} MB.`);
}
