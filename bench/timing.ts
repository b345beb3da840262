import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { markdownTable } from "markdown-table";
import { median } from "../src/hashers/median.ts";

export const PYTHON = process.env.PYTHON ?? "python3";

/** A file of the bundle that is timed. */
export const bundled = (file: string) => resolve(process.env.BUNDLE ?? "dist", file);

/** One whole process. `status` is the exit status that it should have. */
export async function timed(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  status = 0,
): Promise<{ seconds: number; stdout: string }> {
  const start = performance.now();
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (code !== status) throw new Error(`${command} ${args[0]} exited with ${code}: ${stderr || stdout}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

/** Seconds for a script that has the library as `hashproof`. */
export async function timedLibrary(script: string, env: NodeJS.ProcessEnv = {}): Promise<number> {
  const start = `const hashproof = await import(require("node:url").pathToFileURL(${JSON.stringify(bundled("index.js"))}));`;
  return (await timed(process.execPath, ["-e", `(async () => { ${start} ${script} })()`], env)).seconds;
}

export const roundsOr = (usual: number) => Number(process.env.ROUNDS ?? usual);

/** Each figure's median over some rounds, so that the things compared take turns. */
export async function medians<Key extends string>(
  rounds: number,
  round: () => Promise<Record<Key, number>>,
): Promise<Record<Key, number>> {
  const all: Record<Key, number>[] = [];
  while (all.length < rounds) all.push(await round());
  const keys = Object.keys(all[0]!) as Key[];
  return Object.fromEntries(keys.map((key) => [key, median(all.map((each) => each[key]))])) as Record<Key, number>;
}

/** A new folder, removed when the benchmark ends. */
export function temporary(): string {
  return mkdtempSync(join(root, "b"));
}

const root = mkdtempSync(join(tmpdir(), "hashproof-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export const seconds = (value: number) => `${value.toFixed(value < 1 ? 2 : 1)} s`;
export const times = (ratio = Number.NaN) => (Number.isNaN(ratio) ? "" : `${ratio.toFixed(1)}×`);

export function printTable(rows: string[][], method: string): void {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
  console.log(`${markdownTable(rows)}\n\n${machine}, ${method}.\n`);
}
