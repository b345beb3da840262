// Workers are processes, not threads: a crash in a decoder or a model is then an error that names the file, and each
// worker has its own allocator and its own libuv threads for sharp.
import type { ChildProcess } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import workerpool from "workerpool";
import { hashers } from "../hashers/index.ts";
import { type HasherSetup, prepareHasher } from "../hashers/setup.ts";
import { provide } from "../native/install.ts";
import type { NativePackage } from "../native/pinned.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { confine } from "./confine.ts";
import type { tasks } from "./tasks/index.ts";

type Tasks = typeof tasks;

export interface PoolOptions {
  /** Worker processes; one a core by default. */
  jobs?: number;
  /** Hears of slow steps, such as a first install. */
  log?: (line: string) => void;
  /** Drops what users' hashers and transforms print, which otherwise goes to stderr. */
  quiet?: boolean;
}

export interface Pool {
  jobs: number;
  /** Installs and downloads what these hashers need. `run` does so by itself for the hashers of its task. */
  prepare(setups: HasherSetup[]): Promise<HasherSetup[]>;
  run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  close(): Promise<void>;
}

/** glibc otherwise hands every image-sized buffer back to the kernel, and pays to map it again for the next image. */
const KEEP_FREED_MEMORY = {
  MALLOC_MMAP_THRESHOLD_: `${32 << 20}`,
  MALLOC_TRIM_THRESHOLD_: `${128 << 20}`,
  MALLOC_ARENA_MAX: "1",
};

const V8_FLAGS = [
  // A kernel's first call may be its longest, so it is compiled with optimisation from the start.
  "--no-liftoff",
  // Node 20 alone also optimises code that runs once an image, which costs more than it saves. Later ones lack the flag.
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=2000000"] : []),
];

export function jobsOf({ jobs = availableParallelism() }: PoolOptions): number {
  if (Number.isInteger(jobs) && jobs >= 1) return jobs;
  throw new HashproofError(`jobs must be a whole number from 1 up, not ${jobs}.`);
}

/** Nothing is installed and no worker starts until the first task arrives. */
export function openPool(options: PoolOptions): Pool {
  const { log, quiet } = options;
  const jobs = jobsOf(options);

  const install = once((name: NativePackage) => provide(name, log));
  const download = once((setup: HasherSetup) => prepareHasher(setup, log));
  const prepare = async (setups: HasherSetup[]) => {
    const natives = ["sharp" as const, ...setups.flatMap(({ type }) => hashers.get(type)!.native ?? [])];
    await Promise.all(natives.map(install));
    return Promise.all(setups.map(download));
  };
  const { forkOptions, adopt, end } = confine(quiet);
  const pool = workerpool.pool(fileURLToPath(new URL("./worker.js", import.meta.url)), {
    workerType: "process",
    maxWorkers: jobs,
    forkOpts: {
      ...forkOptions,
      serialization: "advanced",
      execArgv: V8_FLAGS,
      env: { ...KEEP_FREED_MEMORY, ...forkOptions.env },
    },
    onCreateWorker() {
      // workerpool calls this just before it forks, and has no public way to its processes.
      queueMicrotask(() => {
        for (const { worker } of (pool as unknown as { workers: { worker: ChildProcess }[] }).workers) adopt(worker);
      });
      return undefined;
    },
  });
  let closed = false;
  return {
    jobs,
    prepare,
    async run(name, task) {
      const ready = { ...task, hashers: await prepare("hashers" in task ? task.hashers : []) };
      const attempt = async () => {
        // workerpool would start new workers, which nothing would end.
        if (closed) throw new HashproofError("The workers have been closed.");
        return pool.exec(name, [ready]);
      };
      try {
        return await attempt().catch(async (error) => {
          // Only a file's content tells that it needs libheif.
          if (error.name !== "NotInstalled") throw error;
          await install(error.message);
          return attempt();
        });
      } catch (error) {
        throw revive(error as Error, task.name);
      }
    },
    async close() {
      closed = true;
      const terminated = pool.terminate(true);
      end();
      await terminated;
    },
  };
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** Errors cross from a worker as plain data. */
function revive(error: Error, image: string): Error {
  if (error.name === "HashproofError")
    return Object.assign(new HashproofError(error.message), { hasher: (error as HashproofError).hasher });
  if (!(error instanceof workerpool.TerminateError)) return error;
  const cause = /signalCode: `(SIG\w+)`/.exec(error.message)?.[1] ?? /exitCode: `(\d+)`/.exec(error.message)?.[1];
  return new HashproofError(
    `A worker process died (${cause ?? error.message}) on ${quote(image)}. If memory ran out, use fewer jobs.`,
  );
}

export async function withPool<Result>(options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result> {
  const pool = openPool(options);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
