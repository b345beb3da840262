import type { Results } from "../results/results.ts";
import { parseAccept } from "./accept.ts";
import { openSource } from "./pictures.ts";
import { hasSealedBase, unsealBase } from "./private.ts";
import { withScratch } from "./scratch.ts";
import { digestsOf, keysOf, secretOf } from "./seal.ts";
import { begin, finish, type RunOptions } from "./stages.ts";

export type { RunOptions };

/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export async function run(options: RunOptions = {}): Promise<Results> {
  const accept = parseAccept(options.accept ?? []);
  return withScratch(async (scratch) => {
    const { trial, images, measure } = await begin(options, scratch);
    // Before the work, so that a bad key or a baseline that does not open does not cost a whole run.
    const secret = trial.spec.private || hasSealedBase(trial) ? secretOf(options) : undefined;
    const opened = hasSealedBase(trial) ? unsealBase(trial, keysOf(secret, await digestsOf(images)), accept) : trial;
    const pictured = options.out !== undefined && options.pictures !== false && !trial.spec.private;
    const source = pictured ? openSource(trial.spec, images, options) : undefined;
    try {
      const measured = await measure(images, source?.studio);
      const digests = new Map(measured.rows.map(({ path, sha256 }) => [path, sha256]));
      const keys = trial.spec.private ? keysOf(secret, [...digests.values()]) : [];
      return await finish(opened, measured, keys, { ...options, accept }, source && { ...source, digests });
    } finally {
      await source?.studio.close();
    }
  });
}
