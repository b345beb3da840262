// Spreads work over child processes, each of which runs one task of `worker.ts`.

import { fork } from "node:child_process";
import type { Tasks } from "./worker.ts";

/** Deals `inputs` out to at most `jobs` processes. A task gives one output for each input, and their order is kept. */
export async function inProcesses<Name extends keyof Tasks>(
  jobs: number,
  task: Name,
  ...[inputs, ...rest]: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const count = Math.min(jobs, inputs.length);
  const parts = await Promise.all(
    Array.from({ length: count }, (_, part) =>
      inProcess(task, [inputs.filter((_, at) => at % count === part), ...rest]),
    ),
  );
  return inputs.map((_, at) => parts[at % count]![Math.floor(at / count)]) as Awaited<ReturnType<Tasks[Name]>>;
}

function inProcess(task: keyof Tasks, parameters: unknown[]): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("worker.ts", import.meta.url), { serialization: "advanced" });
    child.once("message", (outputs: unknown[]) => {
      resolve(outputs);
      child.disconnect();
    });
    child.once("exit", (code) => reject(new Error(`The process for ${task} exited with ${code}.`)));
    child.send({ task, parameters });
  });
}
