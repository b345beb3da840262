// A user's JavaScript module runs in a process of its own. A loop that never yields can then be stopped, and two
// versions of a module share no globals and no native libraries, with each other or with hashproof.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Environment, withEnvironment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { withTimeout } from "../support/timeout.ts";
import type { Reply, Requests } from "./host.ts";

export type ModuleOptions = Parameters<Requests["load"]>[0] & {
  /** Its working directory. */
  folder: string;
  /** Seconds for loading, and for each answer. */
  timeout: number;
  env?: Environment;
};

export type CallModule = <Name extends keyof Requests>(
  name: Name,
  argument: Parameters<Requests[Name]>[0],
  /** Those of the image that `argument` gives the size of. */
  pixels?: Uint8Array,
) => ReturnType<Requests[Name]>;

/** Loads the module. After a crash or a timeout, the next call loads it again. */
export async function openModule(options: ModuleOptions): Promise<CallModule> {
  // A message would copy an image several times, so pixels go through a file that has no name.
  const file = join(tmpdir(), `hashproof-${randomUUID()}`);
  const shared = openSync(file, "wx+", 0o600);
  rmSync(file);
  let running = await start(options, shared);
  return (async (name, argument, pixels = new Uint8Array()) => {
    if (running.hasEnded()) running = await start(options, shared);
    for (let done = 0; done < pixels.length; ) done += writeSync(shared, pixels, done, pixels.length - done, done);
    return running.call(name, argument);
  }) as CallModule;
}

async function start({ folder, timeout, env, ...module }: ModuleOptions, pixelsFile: number) {
  const child = fork(fileURLToPath(new URL("./module-host.js", import.meta.url)), {
    cwd: folder,
    env: withEnvironment(process.env, env),
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "inherit", "inherit", "ipc", pixelsFile],
  });
  // During a call its timer keeps this process alive, and between calls nothing should.
  child.unref();
  child.channel?.unref();

  let waiting: { id: number; resolve(value: unknown): void; reject(error: Error): void } | undefined;
  child.on("message", (reply: Reply | null) => {
    // The module may send messages of its own.
    if (!waiting || reply?.id !== waiting.id) return;
    if ("error" in reply) waiting.reject(new HashproofError(reply.error));
    else waiting.resolve(reply.value);
    waiting = undefined;
  });
  child.on("error", (error) => waiting?.reject(error));
  child.on("exit", (status, signal) => {
    const how = signal ? `was killed by ${signal}. If memory ran out, use fewer jobs` : `exited with status ${status}`;
    waiting?.reject(new HashproofError(`its process ${how}.`));
  });

  let calls = 0;
  const call = (name: keyof Requests, argument: unknown) =>
    withTimeout(
      new Promise((resolve, reject) => {
        waiting = { id: ++calls, resolve, reject };
        // If the process has gone, its exit says why.
        child.send({ id: calls, name, argument }, () => {});
      }),
      timeout,
    ).finally(() => waiting && child.kill("SIGKILL"));

  await call("load", module).catch((error) => {
    child.kill("SIGKILL");
    throw error;
  });
  return { call, hasEnded: () => child.killed || child.exitCode !== null || child.signalCode !== null };
}
