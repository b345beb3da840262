import { parseAccept } from "../checks/accept.ts";
import { needsKeys, unsealBase } from "../privacy/sealed.ts";
import { openSource } from "../report/html/pictures.ts";
import { ACCEPTABLE } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
import { withScratch } from "../support/scratch.ts";
import { begin, finish, type RunOptions } from "./steps/report.ts";

export type { RunOptions };

/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export async function run(options: RunOptions = {}): Promise<Results> {
  const accepted = parseAccept(options.accept ?? []);
  return withScratch(async (scratch) => {
    const { trial: begun, images, keys: findKeys, measure } = await begin(options, scratch);
    // To update the snapshot is to accept how the run differs from it. Any other baseline still gates.
    const replacesBaseline = options.update && begun.base && "source" in begun.base && begun.base.isTodaysSnapshot;
    const accept = replacesBaseline ? ACCEPTABLE : accepted;
    // Before the work, so that a bad key or a baseline that does not open does not cost a whole run.
    const keys = needsKeys(begun) ? await findKeys() : [];
    const opened = unsealBase(begun, keys, accept);
    const pictured = options.out !== undefined && options.pictures !== false && !begun.spec.private;
    const source = pictured ? openSource(begun.spec, images, options) : undefined;
    try {
      const { trial, measured } = await measure(opened, images, source?.studio);
      const digests = new Map(measured.rows.map(({ path, sha256 }) => [path, sha256]));
      return await finish(trial, measured, keys, { ...options, accept }, source && { ...source, digests });
    } finally {
      await source?.studio.close();
    }
  });
}
