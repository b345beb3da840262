import { hashers } from "../../hashers/index.ts";
import { subjectOf } from "../../hashers/subject.ts";
import type { Hash } from "../../metrics/index.ts";
import { asPath } from "../../support/message.ts";
import { type FileTask, startHash } from "./hashing.ts";
import { type Unreadable, withImage } from "./image.ts";

/** Hashes a file `repeats` times, and gives the shortest time: an interruption can only add to it. */
export function timeHash(
  task: FileTask & { repeats: number },
): Promise<{ hash: Hash; milliseconds: number } | Unreadable> {
  const [setup] = task.hashers;
  return withImage(task, async (image) => {
    const timeOnce = async () => {
      // A new copy each time, since a hasher may remember the paths that it has read. Writing it is not timed.
      const subject = subjectOf(image, image.own && image.encoded);
      if (hashers.get(setup.type)!.ownCode) await subject.file();
      try {
        const start = performance.now();
        const hash = await (await startHash(setup, subject, () => [asPath(task.name)]))();
        return { hash, milliseconds: performance.now() - start };
      } finally {
        await subject.close();
      }
    };
    const { hash, milliseconds } = await timeOnce();
    const times = [milliseconds];
    while (times.length < task.repeats) times.push((await timeOnce()).milliseconds);
    return { hash, milliseconds: Math.min(...times) };
  });
}
