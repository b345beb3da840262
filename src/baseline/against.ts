// The baseline of `--against`: the base's snapshot if it has one, and else its hashers, run on today's images.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import type { LiveBase, Rulebook, Trial } from "../checks/evaluate.ts";
import { contentDigest } from "../dataset/coverage.ts";
import type { PlannedImage } from "../dataset/dataset.ts";
import { readSpec } from "../spec/spec.ts";
import { HashproofError, isExpected, messageOf } from "../support/errors.ts";
import type { GitAuth } from "../support/git.ts";
import { isLfsPointer } from "../support/lfs.ts";
import { isInside, resolvePath } from "../support/paths.ts";
import { quote, someNames } from "../support/text.ts";
import { baseAdvice, OTHER_BASELINES } from "./advice.ts";
import { carrySpec } from "./carry.ts";
import { fetchLargeFile } from "./commit.ts";
import { type Covered, coveredBy } from "./covered.ts";
import { prepareHashers } from "./live.ts";
import { type OpenSnapshot, readSnapshot, snapshotBaseline } from "./snapshot/file.ts";
import { DamagedSnapshot } from "./snapshot/format.ts";
import { type BaselineSource, firstRun, ready } from "./source.ts";
import { type BaseTree, findTree } from "./tree.ts";

export interface AgainstOptions {
  /** For fetching the base commit where the checkout kept no credentials. */
  gitAuth?: GitAuth;
  /** Takes a commit from before the spec for a first run, as on the pull request that adds the spec. */
  firstRunWithoutSpec?: boolean;
  log?: (line: string) => void;
}

interface FoundSpec {
  spec: Rulebook;
  /** Set if the spec is today's: the files that went with it. */
  carried?: string[];
  /** Needs the base's setup to have run. */
  covered(): Promise<Covered>;
}

export async function baselineAgainst(
  against: string,
  today: Trial,
  images: PlannedImage[],
  options: AgainstOptions & { openSnapshot: OpenSnapshot },
  scratch: string,
): Promise<BaselineSource> {
  const cannot = `Cannot take the base from ${quote(against)}:`;
  const explain = (advice: () => string, root?: string) => (error: unknown) => {
    if (!isExpected(error)) throw error;
    const message = root ? messageOf(error).replaceAll(root + sep, "") : messageOf(error);
    throw new HashproofError(`${cannot} ${message}\n${advice()}`);
  };
  const tree = await findTree(today.spec, against, scratch, options.gitAuth).catch(explain(() => OTHER_BASELINES));
  const advice = () => baseAdvice(today.spec, tree.todayRoot);

  const openLive = async ({ spec, carried, covered }: FoundSpec, caveats: string[]) => {
    const prepared = await prepareHashers({ tree, spec, carried }, today.spec, images, { ...options, scratch });
    const live: LiveBase = {
      ...prepared,
      ...(await covered()),
      source: tree.source,
      spec,
      caveats: [...caveats, ...prepared.caveats],
      advice: advice(),
    };
    return { base: { live }, notices: [] };
  };
  const choose = async (): Promise<BaselineSource> => {
    const found = await findSpec(tree, today, images, options);
    if (!found) return firstRun(`${tree.source} does not have this spec`);
    const snapshot = found.carried ? undefined : await snapshotIn(tree, found.spec, options.openSnapshot);
    if (typeof snapshot === "object") return snapshot;
    const { carried } = found;
    const caveats = [
      ...(snapshot ? [`Its snapshot ${snapshot}, so its hashers were run instead.`] : []),
      ...(carried
        ? [`It has no spec, so it was given today's${carried.length > 0 ? `, and ${someNames(carried, 5)}` : ""}.`]
        : []),
    ];
    return {
      runsSetup: Boolean((found.spec.setup ?? today.spec.setup)?.lines.length),
      open: () => openLive(found, caveats).catch(explain(advice, tree.root)),
    };
  };
  return choose().catch(explain(() => OTHER_BASELINES, tree.root));
}

async function findSpec(
  tree: BaseTree,
  today: Trial,
  images: PlannedImage[],
  { firstRunWithoutSpec }: AgainstOptions,
): Promise<FoundSpec | undefined> {
  if (existsSync(tree.specFile)) {
    const whole = await readSpec(tree.specFile, { checkFiles: false });
    const { findFixtures, ...spec } = whole;
    return { spec, covered: () => coveredBy(whole, today.spec.folder, tree.commit && tree.root) };
  }
  const carried = firstRunWithoutSpec ? undefined : await carrySpec(today.spec, images, tree);
  const fixtures = images.filter(({ role }) => !role);
  return (
    carried && {
      spec: carried.spec,
      carried: carried.files,
      covered: async () => ({
        coverage: today.coverage!,
        fixtures: fixtures.map(({ path, file }) => ({ path, sha256: contentDigest(file) })),
      }),
    }
  );
}

/** The base's snapshot, if it has one; or why it cannot be used. */
async function snapshotIn(
  { root, source, commit }: BaseTree,
  { snapshot, folder }: Rulebook,
  open: OpenSnapshot,
): Promise<BaselineSource | "is damaged" | "was sealed with other images or another key" | undefined> {
  const file = snapshot && resolvePath(folder, snapshot.file);
  if (!file || !existsSync(file)) return undefined;
  if (!isInside(root, realpathSync.native(file)))
    throw new HashproofError(`its snapshot ${quote(snapshot.file)} is not in its own tree, and so may be today's.`);
  if (commit && isLfsPointer(readFileSync(file))) fetchLargeFile(commit.git, root, file);
  try {
    const read = await readSnapshot(file, snapshot.file, open);
    if (!read.opens) return "was sealed with other images or another key";
    return ready(snapshotBaseline(read.snapshot, `the snapshot of ${source}`));
  } catch (error) {
    // git can merge two good snapshots into a damaged one, and the pull request that mends it must be able to pass.
    if (error instanceof DamagedSnapshot) return "is damaged";
    throw error;
  }
}
