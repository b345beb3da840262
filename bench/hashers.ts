// Times `hashproof hash` beside imagehash and pdqhash on a folder of JPEGs, as whole processes, in turn.
//   PYTHON=.venv/bin/python npx tsx bench/hashers.ts FOLDER
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { markdownTable } from "markdown-table";
import { globSync } from "tinyglobby";
import { median } from "../src/hashers/median.ts";

const ROUNDS = 3;
const files = globSync("**/*.jpg", { cwd: process.argv[2], absolute: true });

function hashWith(command: string, ...args: string[]): { seconds: number; lines: string[] } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, [...args, ...files], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, lines: stdout.trim().split(/\r?\n/) };
}

const rows = ["ahash", "dhash", "phash", "whash", "colorhash", "pdq"].map((name) => {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    peer: hashWith(process.env.PYTHON ?? "python3", "bench/hashers.py", name),
    ours: hashWith(process.execPath, "dist/cli.js", "hash", "--hasher", name, "--decode", "stored"),
  }));
  const [peer, ours] = (["peer", "ours"] as const).map((side) => median(rounds.map((round) => round[side].seconds)));
  const equal = rounds[0]!.ours.lines.filter((line, index) => line === rounds[0]!.peer.lines[index]).length;
  return [
    `\`${name}\``,
    `${peer!.toFixed(2)} s`,
    `${ours!.toFixed(2)} s`,
    `${(peer! / ours!).toFixed(1)}×`,
    `${equal}`,
  ];
});
console.log(`${files.length} files, ${availableParallelism()} cores of ${cpus()[0]?.model}, median of ${ROUNDS}\n`);
console.log(markdownTable([["Hasher", "Python, a process a core", "hashproof", "Ratio", "Equal hashes"], ...rows]));
