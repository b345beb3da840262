// The entry of a child process: runs the task that it is sent, and sends back the outputs.

import { embedPhotos } from "./inference.ts";
import { runDraws } from "./run.ts";

const tasks = { embedPhotos, runDraws };

export type Tasks = typeof tasks;

process.on("message", async ({ task, parameters }: { task: keyof Tasks; parameters: unknown[] }) => {
  process.send!(await Reflect.apply(tasks[task], undefined, parameters));
});
