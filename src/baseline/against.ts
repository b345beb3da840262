// The baseline of `--against`: the base's snapshot if it has one, and else its hashers, run on today's images.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { omit } from "es-toolkit";
import type { Coverage } from "../dataset/coverage.ts";
import { contentDigest } from "../dataset/coverage.ts";
import type { Item } from "../dataset/dataset.ts";
import { isFixture } from "../dataset/dataset.ts";
import type { Spec } from "../spec/spec.ts";
import { readSpec } from "../spec/spec.ts";
import { HashproofError, isExpected, partsOf } from "../support/errors.ts";
import type { GitAuth } from "../support/git.ts";
import { isLfsPointer } from "../support/lfs.ts";
import type { Message } from "../support/message.ts";
import { asName, listOf, mapText, message } from "../support/message.ts";
import { isInside, resolvePath } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { baseAdvice, OTHER_BASELINES } from "./advice.ts";
import type { Baseline, LiveBaseline, UnbuiltBaseline } from "./baseline.ts";
import { firstRun } from "./baseline.ts";
import { carrySpec } from "./carry.ts";
import { fetchLargeFile } from "./commit.ts";
import { type Covered, coveredBy } from "./covered.ts";
import { prepareHashers } from "./live.ts";
import type { SnapshotFile } from "./snapshot/file.ts";
import { type OpenSnapshot, readSnapshot, snapshotBaseline } from "./snapshot/file.ts";
import { DamagedSnapshot } from "./snapshot/format.ts";
import { type BaseTree, findTree } from "./tree.ts";

export interface AgainstOptions {
  /** For fetching the base commit where the checkout kept no credentials. */
  gitAuth?: GitAuth;
  /** Takes a commit from before the spec for a first run, as on the pull request that adds the spec. */
  firstRunWithoutSpec?: boolean;
  log?: (line: string) => void;
}

interface FoundSpec {
  spec: Spec;
  /** Set if the base was given today's spec: the other files that it was given. */
  carried?: string[];
  /** Call this only after the base's setup, which may create images. */
  covered(): Promise<Covered>;
}

/** Today's side of a comparison. */
export interface CurrentSide {
  spec: Spec;
  items: Item[];
  coverage: Coverage;
  snapshot?: SnapshotFile;
  openSnapshot: OpenSnapshot;
}

export async function baselineAgainst(
  against: string,
  today: CurrentSide,
  options: AgainstOptions,
  scratch: string,
): Promise<Baseline | UnbuiltBaseline> {
  /** An error handler that adds advice, and removes the temporary folder `root` from paths. */
  const explain = (advice: () => string, root?: string) => (error: unknown) => {
    if (!isExpected(error)) throw error;
    const cause = mapText(partsOf(error), (text) => (root ? text.replaceAll(root + sep, "") : text));
    throw new HashproofError(message`Cannot take the base from ${asName(against)}: ${cause}\n${advice()}`);
  };
  const tree = await findTree(today.spec, against, scratch, options.gitAuth).catch(explain(() => OTHER_BASELINES));
  const explainReading = explain(() => OTHER_BASELINES, tree.root);
  const found = await findSpec(tree, today, options).catch(explainReading);
  if (!found) return firstRun(message`${tree.source} does not have this spec`);
  const { spec, carried, covered } = found;
  const snapshot = carried ? undefined : await snapshotIn(tree, spec, today.openSnapshot).catch(explainReading);
  if (typeof snapshot === "object") return snapshot;

  const caveats: Message[] = snapshot ? [[`Its snapshot ${snapshot}, so its hashers were run instead.`]] : [];
  if (carried) {
    const files = carried.length > 0 ? message`, and ${listOf(carried.map(asName), 5)}` : "";
    caveats.push(message`It has no spec, so it was given today's${files}.`);
  }
  const advice = () => baseAdvice(today.spec, tree.todayRoot);
  const prepare = async (): Promise<LiveBaseline> => {
    const prepared = await prepareHashers({ tree, spec, carried }, today.spec, today.items, { ...options, scratch });
    return {
      kind: "live",
      source: tree.source,
      spec,
      hashers: prepared.hashers,
      ...(await covered()),
      caveats: [...caveats, ...prepared.caveats],
      advice: advice(),
    };
  };
  const build = () => prepare().catch(explain(advice, tree.root));
  return (spec.setup ?? today.spec.setup)?.lines.length ? { kind: "unbuilt", build } : build();
}

async function findSpec(tree: BaseTree, today: CurrentSide, options: AgainstOptions): Promise<FoundSpec | undefined> {
  if (existsSync(tree.specFile)) {
    const parsed = await readSpec(tree.specFile, { checkFiles: false });
    const covered = () => coveredBy(parsed, today.spec.folder, tree.commit && tree.root);
    return { spec: omit(parsed, ["imageEntries"]), covered };
  }
  const carried = options.firstRunWithoutSpec ? undefined : await carrySpec(today.spec, today.items, tree);
  if (!carried) return undefined;
  const covered = async () => ({
    coverage: today.coverage,
    fixtures: today.items.filter(isFixture).map(({ path, file }) => ({ path, sha256: contentDigest(file) })),
  });
  return { spec: carried.spec, carried: carried.files, covered };
}

/** The base's snapshot, if it has one; or why it cannot be used. */
async function snapshotIn(
  { root, source, commit }: BaseTree,
  { snapshot, folder }: Spec,
  open: OpenSnapshot,
): Promise<Baseline | "is damaged" | "was sealed with other images or another key" | undefined> {
  const file = snapshot && resolvePath(folder, snapshot.file);
  if (!file || !existsSync(file)) return undefined;
  if (!isInside(root, realpathSync.native(file)))
    throw new HashproofError(`its snapshot ${quote(snapshot.file)} is not in its own tree, and so may be today's.`);
  if (commit && isLfsPointer(readFileSync(file))) fetchLargeFile(commit.git, root, file);
  try {
    const read = await readSnapshot(file, snapshot.file, open);
    if (!read.opens) return "was sealed with other images or another key";
    return snapshotBaseline(read.snapshot, message`the snapshot of ${source}`);
  } catch (error) {
    // git can merge two good snapshots into a damaged one, and the pull request that mends it must be able to pass.
    if (error instanceof DamagedSnapshot) return "is damaged";
    throw error;
  }
}
