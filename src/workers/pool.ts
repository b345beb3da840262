// Workers are processes, not threads: a crash in a decoder or a model is then an error that names the file, and each
// worker has its own allocator and its own libuv threads for sharp.
import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { memoize, remove } from "es-toolkit";
import pLimit from "p-limit";
import { hashers } from "../hashers/index.ts";
import { type HasherSetup, prepareHasher } from "../hashers/setup.ts";
import { provide } from "../native/install.ts";
import type { NativePackage } from "../native/pinned.ts";
import { HashproofError } from "../support/errors.ts";
import { hasEnded, request } from "../support/ipc.ts";
import { asName, asPath, message } from "../support/message.ts";
import { openProcessScope, type ProcessScope } from "./process-scope.ts";
import type { tasks } from "./tasks/index.ts";
import type { TaskFailure } from "./worker.ts";

type Tasks = typeof tasks;

export interface PoolOptions {
  /** Worker processes; one a core by default. */
  jobs?: number;
  /** Is told of slow steps, such as a first install. */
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
  /** Ends the idle workers and all that they started. A later task starts new ones. */
  stopWorkers(): Promise<void>;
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

/** Nothing is installed, created or started until the first task arrives. */
export function openPool(options: PoolOptions): Pool {
  const { log, quiet } = options;
  const jobs = jobsOf(options);

  const install = memoize((name: NativePackage) => provide(name, log));
  const download = memoize((setup: HasherSetup) => prepareHasher(setup, log));
  const prepare = async (setups: HasherSetup[]) => {
    const natives = ["sharp" as const, ...setups.flatMap(({ type }) => hashers.get(type)!.native ?? [])];
    await Promise.all(natives.map(install));
    return Promise.all(setups.map(download));
  };
  const limit = pLimit(jobs);
  const idle: ChildProcess[] = [];
  let scope: ProcessScope | undefined;
  let closed = false;
  const send = async (name: keyof Tasks, task: object) => {
    if (closed) throw closedError();
    scope ??= openProcessScope(quiet);
    remove(idle, hasEnded);
    const worker = idle.pop() ?? startWorker(scope);
    return request<TaskFailure>(worker, name, task).finally(() => idle.push(worker));
  };
  return {
    jobs,
    prepare,
    async run(name, task) {
      const ready = { ...task, hashers: await prepare("hashers" in task ? task.hashers : []) };
      let reply = await limit(send, name, ready);
      // Only a file's content tells that it needs libheif.
      if ("error" in reply && reply.error.missing) {
        await install(reply.error.missing);
        reply = await limit(send, name, ready);
      }
      if ("value" in reply) return reply.value as never;
      if ("error" in reply) throw errorOf(reply.error);
      if (closed) throw closedError();
      const place = name === "countPairs" ? asName(task.name) : asPath(task.name);
      throw new HashproofError(
        message`A worker process died (${reply.signal ?? reply.status!}) on ${place}. If memory ran out, use fewer jobs.`,
      );
    },
    async stopWorkers() {
      await scope?.close();
      idle.length = 0;
      scope = undefined;
    },
    async close() {
      closed = true;
      await scope?.close();
    },
  };
}

function startWorker(scope: ProcessScope): ChildProcess {
  const worker = fork(fileURLToPath(new URL("./worker.js", import.meta.url)), {
    ...scope.options,
    env: { ...KEEP_FREED_MEMORY, ...scope.options.env },
    execArgv: V8_FLAGS,
    serialization: "advanced",
    silent: true,
  });
  scope.add(worker);
  return worker;
}

const closedError = () => new HashproofError("The workers have been closed.");

const errorOf = ({ bug, parts, hasher }: TaskFailure) => bug ?? Object.assign(new HashproofError(parts), { hasher });

export async function withPool<Result>(options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result> {
  const pool = openPool(options);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
