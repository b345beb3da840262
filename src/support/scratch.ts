import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Makes a temporary folder, whose path is `prefix` and a random ending. */
type Scratch = (prefix?: string) => Promise<string>;

/** The folders that `work` makes are removed when it ends, also by an error or Ctrl-C. */
export async function withScratch<Result>(work: (scratch: Scratch) => Promise<Result>): Promise<Result> {
  const undo: (() => void)[] = [];
  try {
    return await work(async (prefix = join(tmpdir(), "hashproof-")) => {
      const folder = await mkdtemp(prefix);
      const remove = () => removeFolder(folder);
      undo.push(onExit(remove), remove);
      return folder;
    });
  } finally {
    for (const step of undo) step();
  }
}
