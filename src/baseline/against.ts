// The baseline of `--against`: the base's snapshot if it has one, and else its hashers, run on today's images.

import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { omit } from "es-toolkit";
import { type Coverage, contentDigest, coverageOf } from "../dataset/coverage.ts";
import { findDataset, type Item, isFixture } from "../dataset/dataset.ts";
import { SpecError } from "../spec/source.ts";
import { type ParsedSpec, readSpec, type Spec } from "../spec/spec.ts";
import { HashproofError, isExpected, partsOf } from "../support/errors.ts";
import type { GitAuth } from "../support/git.ts";
import { asName, listOf, type Message, mapText, message } from "../support/message.ts";
import { isInside, resolvePath } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { baseAdvice, OTHER_BASELINES } from "./advice.ts";
import { type Baseline, firstRun, type LiveBaseline, snapshotBaseline, type UnbuiltBaseline } from "./baseline.ts";
import { borrowTodaysSpec } from "./borrow-spec.ts";
import { baseDatabases } from "./databases.ts";
import { baseDatasets } from "./datasets.ts";
import { prepareHashers } from "./live.ts";
import { type OpenSnapshot, readSnapshot, type SnapshotFile } from "./snapshot/file.ts";
import { DamagedSnapshot } from "./snapshot/format.ts";
import { type BaseTree, fetchIfPointer, findTree } from "./tree.ts";

export interface AgainstOptions {
  /** Used to fetch the base commit if the checkout stored no credentials. */
  gitAuth?: GitAuth;
  /** Treats a base commit that has no spec as a first run, as on the pull request that adds the spec. */
  firstRunWithoutSpec?: boolean;
  log?: (line: string) => void;
}

interface BaseSpec {
  spec: Spec;
  /** Set if the base uses today's spec: the other files that were copied into its tree. */
  copied?: string[];
  /** Call this only after the base's setup, which may create images. */
  findCoverage(): Promise<Pick<LiveBaseline, "fixtures" | "datasets" | "coverage">>;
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
  const { spec, copied, findCoverage } = found;
  const snapshot = copied ? undefined : await snapshotIn(tree, spec, today.openSnapshot).catch(explainReading);
  if (typeof snapshot === "object") return snapshot;

  const caveats: Message[] = snapshot ? [[`Its snapshot ${snapshot}, so its hashers were run instead.`]] : [];
  if (copied) {
    const files = copied.length > 0 ? message`, and ${listOf(copied.map(asName), 5)}` : "";
    caveats.push(message`It has no spec, so it was given today's${files}.`);
  }
  const advice = () => baseAdvice(today.spec, tree.todayRoot);
  const prepare = async (): Promise<LiveBaseline> => {
    const prepared = await prepareHashers({ tree, spec, copied }, today, scratch, options.log);
    const live = { ...prepared, ...(await findCoverage()), caveats: [...caveats, ...prepared.caveats] };
    const databases = baseDatabases(spec, today.spec, tree);
    return { kind: "live", source: tree.source, spec, ...live, databases, advice: advice() };
  };
  const build = () => prepare().catch(explain(advice, tree.root));
  return (spec.setup ?? today.spec.setup)?.lines.length ? { kind: "unbuilt", build } : build();
}

async function findSpec(tree: BaseTree, today: CurrentSide, options: AgainstOptions): Promise<BaseSpec | undefined> {
  if (existsSync(tree.specFile)) {
    const parsed = await readSpec(tree.specFile, { checkFiles: false });
    return { spec: omit(parsed, ["imageEntries"]), findCoverage: () => baseCoverage(parsed, tree, today.spec.folder) };
  }
  const borrowed = options.firstRunWithoutSpec ? undefined : await borrowTodaysSpec(today.spec, today.items, tree);
  const findCoverage = async () => ({
    coverage: today.coverage,
    datasets: undefined,
    fixtures: today.items.filter(isFixture).map(({ path, file }) => ({ path, sha256: contentDigest(file) })),
  });
  return borrowed && { ...borrowed, findCoverage };
}

/** The fixtures and coverage of the base's own spec, so that the checks can tell if today's spec tests less. */
async function baseCoverage(parsed: ParsedSpec, tree: BaseTree, todaysFolder: string) {
  const { commit, root } = tree;
  const base = { ...parsed, imageEntries: { ...parsed.imageEntries, datasets: {} } };
  const datasets = await Promise.all([findDataset(base)]).catch((error) => {
    if (!(error instanceof SpecError)) throw error;
    // Images stored outside git are missing from the base, so its image patterns are also applied to today's folder.
    return Promise.all([todaysFolder, base.folder].map((folder) => findDataset(base, folder)));
  });
  const found = datasets.flatMap(({ items }) => items.filter(isFixture));
  const fixtures = [...new Map(found.map(({ path, file }) => [path, file]))].map(([path, file]) => {
    // A commit may contain only a link to the image.
    const content = [file, resolve(todaysFolder, path)].find(existsSync);
    return { path, sha256: content ? contentDigest(content) : "", untracked: !(commit && isInside(root, file)) };
  });
  return {
    fixtures,
    datasets: await baseDatasets(parsed, tree, todaysFolder),
    coverage: coverageOf(base, datasets[0]!),
  };
}

/** The base's snapshot, if it has one; or why it cannot be used. */
async function snapshotIn(
  tree: BaseTree,
  { snapshot, folder }: Spec,
  open: OpenSnapshot,
): Promise<Baseline | "is damaged" | "was sealed with other images or another key" | undefined> {
  const { root, source } = tree;
  const file = snapshot && resolvePath(folder, snapshot.file);
  if (!file || !existsSync(file)) return undefined;
  if (!isInside(root, realpathSync.native(file)))
    throw new HashproofError(`its snapshot ${quote(snapshot.file)} is not in its own tree, and so may be today's.`);
  fetchIfPointer(tree, file);
  try {
    const read = await readSnapshot(file, snapshot.file, open);
    if (!read.isReadable) return "was sealed with other images or another key";
    return snapshotBaseline(read.snapshot, message`the snapshot of ${source}`);
  } catch (error) {
    // git can merge two good snapshots into a damaged one, and the pull request that repairs it must be able to pass.
    if (error instanceof DamagedSnapshot) return "is damaged";
    throw error;
  }
}
