import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** `scratch` makes a temporary folder. All are removed when `work` ends, also by an error or Ctrl-C. */
export async function withScratch<Result>(work: (scratch: () => Promise<string>) => Promise<Result>): Promise<Result> {
  const undo: (() => void)[] = [];
  try {
    return await work(async () => {
      const folder = await mkdtemp(join(tmpdir(), "hashproof-"));
      const remove = () => removeFolder(folder);
      undo.push(onExit(remove), remove);
      return folder;
    });
  } finally {
    for (const step of undo) step();
  }
}
