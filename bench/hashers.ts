// Times `hashproof hash` beside imagehash and pdqhash on a folder's JPEGs, as whole processes, in turn.
//   PYTHON=.venv/bin/python npx tsx bench/hashers.ts FOLDER
import { availableParallelism } from "node:os";
import { globSync } from "tinyglobby";
import { bundled, medians, PYTHON, printTable, roundsOr, seconds, timed, timedLibrary, times } from "./timing.ts";

const ROUNDS = roundsOr(5);
const files = globSync("**/*.jpg", { cwd: process.argv[2], absolute: true });

/** The least that any program built on sharp could take: Node's start, and the decoding on every core. */
const DECODE_ALONE = `const sharp = require("sharp"), files = process.argv.slice(1);
  sharp.concurrency(1); sharp.cache(false);
  const drain = async () => { while (files.length) await sharp(require("node:fs").readFileSync(files.pop()), { ignoreIcc: true }).raw().toBuffer(); };
  Array.from({ length: 4 }, drain);`;

async function round(hasher: string) {
  const python = (processes: number) => timed(PYTHON, ["bench/hashers.py", `${processes}`, hasher, ...files]);
  const [loop, pool] = [await python(1), await python(availableParallelism())];
  const cli = await timed(process.execPath, [
    bundled("cli.js"),
    "hash",
    "--hasher",
    hasher,
    "--decode",
    "stored",
    ...files,
  ]);
  if (cli.stdout !== loop.stdout.replaceAll("\r\n", "\n")) throw new Error(`The ${hasher} hashes differ.`);
  const call = JSON.stringify([files, { hasher, decode: "stored" }]);
  return {
    loop: loop.seconds,
    pool: pool.seconds,
    cli: cli.seconds,
    library: await timedLibrary(`await hashproof.hashImages(...${call})`),
    floor: (await timed(process.execPath, ["-e", DECODE_ALONE, ...files])).seconds,
  };
}

const rows = [["Hasher", "CLI", "Against a Python loop", "Against a process a core", "Library", "Decoding alone"]];
for (const hasher of ["ahash", "dhash", "phash", "whash", "colorhash", "pdq"]) {
  const { loop, pool, cli, library, floor } = await medians(ROUNDS, () => round(hasher));
  const against = (peer: number) => `${times(peer / cli)} (${seconds(peer)})`;
  rows.push([`\`${hasher}\``, seconds(cli), against(loop), against(pool), seconds(library), seconds(floor)]);
}
printTable(rows, `${files.length} files, all hashes equal, median of ${ROUNDS}`);
