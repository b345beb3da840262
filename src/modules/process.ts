// A user's JavaScript module runs in a process of its own. A loop that never yields can then be stopped, and two
// versions of a module share no globals and no native libraries, with each other or with hashproof.
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Environment, withEnvironment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { hasEnded, request } from "../support/ipc.ts";
import { describeExit } from "../support/program-output.ts";
import { withTimeout } from "../support/timeout.ts";
import type { Requests } from "./host.ts";

export type ModuleOptions = Parameters<Requests["load"]>[0] & {
  /** The process's working directory. */
  folder: string;
  /** Seconds for loading, and for each answer. */
  timeout: number;
  env?: Environment;
};

export type CallModule = <Name extends keyof Requests>(
  name: Name,
  argument: Parameters<Requests[Name]>[0],
  /** The pixels of the image whose size is in `argument`. */
  pixels?: Uint8Array,
) => ReturnType<Requests[Name]>;

/** Loads the module. After a crash or a timeout, the next call loads it again. */
export async function openModule(options: ModuleOptions): Promise<CallModule> {
  // An IPC message would copy an image several times, so pixels go through a file that is open but unlinked.
  const file = join(tmpdir(), `hashproof-${randomUUID()}`);
  const shared = openSync(file, "wx+", 0o600);
  rmSync(file);
  let child = await start(options, shared);
  return (async (name, argument, pixels = new Uint8Array()) => {
    if (hasEnded(child)) child = await start(options, shared);
    for (let done = 0; done < pixels.length; ) done += writeSync(shared, pixels, done, pixels.length - done, done);
    return call(child, name, argument, options.timeout);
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
  // During a call the timeout's timer keeps this process alive. Between calls the child must not.
  child.unref();
  child.channel?.unref();
  await call(child, "load", module, timeout);
  return child;
}

async function call(child: ChildProcess, name: keyof Requests, argument: unknown, seconds: number): Promise<unknown> {
  const reply = await withTimeout(request<string>(child, name, argument), seconds).catch((error) => {
    child.kill("SIGKILL");
    throw error;
  });
  if ("value" in reply) return reply.value;
  if (name === "load") child.kill("SIGKILL");
  if ("error" in reply) throw new HashproofError(reply.error);
  const advice = reply.signal ? " If memory ran out, use fewer jobs." : "";
  throw new HashproofError(`its process ${describeExit(reply.status, reply.signal)}.${advice}`);
}
