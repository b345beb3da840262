import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { onExit } from "signal-exit";
import { removeFolder } from "../support/scratch.ts";

/** Makes a folder that appears whole or not at all, also when runs race or one is interrupted. */
export async function fillAtomically(folder: string, fill: (staging: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  const forget = onExit(() => removeFolder(staging));
  try {
    await fill(staging);
    await rename(staging, folder).catch((error) => {
      // Another run may have finished first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    forget();
    removeFolder(staging);
  }
}
