// What a CI integration needs besides the public library. The Action calls no other code of a run.

import { findDataset } from "../dataset/dataset.ts";
import { locate } from "../spec/files.ts";
import { readSpec } from "../spec/spec.ts";

export { type HistoryBranch, openHistoryBranch } from "../baseline/history/branch.ts";
export { readGuardedResults } from "../baseline/results-file.ts";
export { pruneCache } from "../cache/buckets.ts";
export { parseAccept } from "../checks/accept.ts";
export { code, prose, shortened } from "../report/markdown/escape.ts";
export { renderError } from "../report/markdown/index.ts";
export { reportOf } from "../report/report.ts";
export { markUnfinished } from "../results/unfinished.ts";
export { parseShard } from "../shards/file.ts";
export { shardMessage } from "./shard.ts";
export { readAndSetUp } from "./steps/plan.ts";

/** What decides whether a run should be private. Gives nothing for a spec with mistakes, which the run itself reports. */
export async function inspectSpec(file: string) {
  const spec = await readSpec(file).catch(() => undefined);
  if (!spec) return undefined;
  const lists = spec.databases.map(({ path }) => locate(spec.folder, path));
  const findFiles = () =>
    findDataset(spec).then(
      ({ items }) => [...items.map((item) => item.file), ...lists],
      () => undefined,
    );
  return { private: spec.private, folder: spec.folder, hasSetup: spec.setup !== undefined, findFiles };
}
