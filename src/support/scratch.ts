import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Lends temporary folders, which go when the work ends, also by an error or Ctrl-C. */
export async function withScratch<Result>(work: (scratch: () => Promise<string>) => Promise<Result>): Promise<Result> {
  const undo: (() => void)[] = [];
  try {
    return await work(async () => {
      const folder = await mkdtemp(join(tmpdir(), "hashproof-"));
      const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      undo.push(onExit(remove), remove);
      return folder;
    });
  } finally {
    for (const step of undo) step();
  }
}
