import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { withScratch } from "../support/scratch.ts";

/** Makes a folder that appears whole or not at all, also when runs race or one is interrupted. */
export async function fillAtomically(folder: string, fill: (staging: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  await withScratch(async (scratch) => {
    const staging = await scratch(`${folder}.partial-`);
    await fill(staging);
    await rename(staging, folder).catch((error) => {
      // Another run may have finished first.
      if (!existsSync(folder)) throw error;
    });
  });
}
