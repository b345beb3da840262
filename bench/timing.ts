import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { markdownTable } from "markdown-table";

export const PYTHON = process.env.PYTHON ?? "python3";

/** One whole process. `status` is the exit status that it should have. */
export function timed(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  status = 0,
): { seconds: number; stdout: string } {
  const start = performance.now();
  const ran = spawnSync(command, args, { encoding: "utf8", env: { ...process.env, ...env }, maxBuffer: 1 << 28 });
  if (ran.status !== status) throw new Error(`${command} ${args[0]} exited with ${ran.status}: ${ran.stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout: ran.stdout };
}

/** A new folder, removed when the benchmark ends. */
export function temporary(): string {
  return mkdtempSync(join(root, "b"));
}

const root = mkdtempSync(join(tmpdir(), "hashproof-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export const seconds = (value: number) => `${value.toFixed(value < 1 ? 2 : 1)} s`;
export const times = (ratio: number) => `${ratio.toFixed(1)}×`;

export function printTable(rows: string[][], method: string): void {
  console.log(
    `${markdownTable(rows)}\n\n${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, ${method}.`,
  );
}
