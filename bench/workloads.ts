// Times hashproof beside tuned.py on the same specs, as whole processes, cold and in turn.
//   PYTHON=.venv/bin/python npm run bench -- SPEC...
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { markdownTable } from "markdown-table";
import type { Results } from "../src/index.ts";

const ROUNDS = 3;

function timed(command: string, args: string[], env = process.env): { seconds: number; stdout: string } {
  const start = performance.now();
  const stdout = execFileSync(command, args, { encoding: "utf8", env });
  return { seconds: (performance.now() - start) / 1000, stdout };
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

function round(spec: string): { peer: number; cold: number; gap: number } {
  const out = mkdtempSync(join(tmpdir(), "hashproof-bench-"));
  const peer = timed(process.env.PYTHON ?? "python3", ["bench/tuned.py", spec]);
  const ours = () =>
    timed(process.execPath, ["dist/cli.js", "run", spec, "--out", out], {
      ...process.env,
      HASHPROOF_CACHE: join(out, "cache"),
    });
  const cold = ours();
  const { hashers }: Results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  rmSync(out, { recursive: true });
  const gaps = Object.entries<number[]>(JSON.parse(peer.stdout)).flatMap(([name, means]) =>
    means.map((mean, index) => Math.abs(hashers[name]!.cases[index]!.mean - mean)),
  );
  return { peer: peer.seconds, cold: cold.seconds, gap: Math.max(...gaps) };
}

const rows = process.argv.slice(2).map((spec) => {
  const rounds = Array.from({ length: ROUNDS }, () => round(spec));
  const [peer, cold, gap] = (["peer", "cold", "gap"] as const).map((key) => median(rounds.map((each) => each[key])));
  return [
    basename(spec),
    `${peer!.toFixed(1)} s`,
    `${cold!.toFixed(1)} s`,
    `${(peer! / cold!).toFixed(1)}×`,
    gap!.toFixed(3),
  ];
});
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, median of ${ROUNDS}\n`,
);
console.log(markdownTable([["Spec", "tuned.py", "hashproof", "Ratio", "Largest gap in a mean"], ...rows]));
