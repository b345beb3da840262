// Makes a base's hashers ready to run: builds the base, and applies each hasher's rule for bases.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { ImageFile } from "../dataset/files.ts";
import { type BaseContext, type BasePlan, BaseRefusal } from "../hashers/base-rule.ts";
import { hashers as types } from "../hashers/index.ts";
import { fingerprint, sideOf } from "../hashers/setup.ts";
import { missingFilesOf, type PlannedHasher } from "../spec/hasher.ts";
import { DEFAULT_SETUP_SECONDS } from "../spec/schema.ts";
import type { Spec } from "../spec/spec.ts";
import { type Environment, withEnvironment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { LfsPointerError } from "../support/lfs.ts";
import { asName, message } from "../support/message.ts";
import { foldersUpTo, isFolder, isInside, nameIn } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { withoutSecrets } from "../workers/confine.ts";
import { runShell } from "../workers/shell.ts";
import { SNAPSHOT_ADVICE } from "./advice.ts";
import type { LiveBaseline } from "./baseline.ts";
import { attachRepository, fetchLargeFile } from "./commit.ts";
import {
  changedPaths,
  commitListing,
  folderListing,
  type Listing,
  reachOf,
  sourcesDigest,
  workTreeListing,
} from "./listing.ts";
import type { BaseTree } from "./tree.ts";
import { redirectedVariables } from "./variables.ts";
import { compareWorkflows, type WorkflowChange } from "./workflow.ts";

interface Base {
  tree: BaseTree;
  spec: Spec;
  carried?: string[];
}

type Options = PlannedHasher["options"];

/** Those of the base's hashers that today's spec still has. */
export async function prepareHashers(
  { tree, spec, carried = [] }: Base,
  today: Spec,
  images: ImageFile[],
  { scratch, log }: { scratch: string; log?: (line: string) => void },
): Promise<Pick<LiveBaseline, "hashers" | "caveats">> {
  const pairs = today.hashers.flatMap((current) => {
    const hasher = spec.hashers.find(({ name }) => name === current.name);
    if (!hasher) return [];
    const { baseRule: rule, ownCode } = types.get(hasher.type)!;
    if (!rule) throw new HashproofError(`hasher ${quote(hasher.name)} is of a type that cannot be run as a base.`);
    // Only own code can depend on files that its spec does not name.
    const reaches = ownCode ? reachOf(current, today, images, tree.todayRoot) : () => false;
    return [{ hasher, current, rule, ownCode, reaches }];
  });
  const hasOwnCode = pairs.some(({ ownCode }) => ownCode);
  const [before, after] = hasOwnCode ? await listingsOf(tree) : [new Map(), new Map()];
  const differing = changedPaths(before, after).filter((path) => !carried.includes(path));
  const setup = spec.setup ?? today.setup;
  const workflow: WorkflowChange =
    hasOwnCode || setup ? compareWorkflows(tree.root, tree.todayRoot, differing) : { env: {} };

  // A setup makes files, and a rule may add variables, so the environment is worked out anew at each use.
  const added: Environment = {};
  const inherited = withoutSecrets(process.env);
  const env = () => ({ ...redirectedVariables(inherited, tree), ...workflow.env, ...added });
  const seconds = setup?.seconds ?? DEFAULT_SETUP_SECONDS;
  const start = Date.now();
  const done = new Set<string>();
  const run = async (lines: string[], folder: string) => {
    const key = JSON.stringify([lines, folder]);
    if (!done.has(key)) await runShell(lines, { folder, seconds, label: "the base's setup", env: env(), log });
    done.add(key);
  };
  const contextOf = ({ hasher, current, reaches }: (typeof pairs)[number]): BaseContext<Options> => ({
    base: sideOf(hasher, tree.root),
    today: sideOf(current, tree.todayRoot),
    workTree: tree.workTree,
    kind: tree.commit ? "commit" : "folder",
    setup: setup && { lines: setup.lines, borrowed: !spec.setup, start },
    changed: differing.filter(reaches),
    anyChange: differing.length > 0,
    changedWorkflow: workflow.changedWorkflow,
    changedPreparation: Object.keys(workflow.env).length > 0 || `${spec.setup?.lines}` !== `${today.setup?.lines}`,
    carried,
    variables: withEnvironment(inherited, env()),
    scratch,
    run,
  });

  if (setup) {
    if (tree.commit) await attachRepository(tree.commit.git, tree.commit.id, scratch);
    assertNoSharedBuild(tree, spec.folder);
    for (const pair of pairs) {
      // The files that the setup makes are still missing.
      await fetchLargeFiles(pair.hasher, tree).catch(() => {});
      Object.assign(added, await pair.rule.beforeSetup?.(contextOf(pair)));
    }
    await run(setup.lines, spec.folder);
  }

  const prepared: Pick<LiveBaseline, "hashers" | "caveats"> = { hashers: [], caveats: [] };
  for (const pair of pairs) {
    const { hasher, current, rule, ownCode, reaches } = pair;
    const who = quote(hasher.name);
    const plan: BasePlan = await (async () => rule.plan(contextOf(pair)))().catch((error) => {
      throw error instanceof BaseRefusal ? new HashproofError(message`hasher ${who} ${error.parts}.`) : error;
    });
    const { todayEnv } = plan;
    const ifSameHashes = plan.ifSameHashes && `${plan.ifSameHashes}.\n${SNAPSHOT_ADVICE}`.trimEnd();
    prepared.caveats.push(...(plan.caveats ?? []).map((caveat) => message`${asName(hasher.name)} ${caveat}`));
    if (plan.useToday) {
      prepared.hashers.push({
        ...hasher,
        side: "base",
        folder: current.folder,
        sources: current.sources,
        ifSameHashes,
      });
      continue;
    }
    const ready = { ...hasher, options: { ...hasher.options, ...plan.options }, todayEnv, ifSameHashes };
    const [missing] = missingFilesOf(ready);
    if (missing) throw new HashproofError(`for hasher ${who}, ${missing.message}`);
    await fetchLargeFiles(ready, tree);
    if (ownCode) {
      const sources = sourcesDigest(before, reaches, setup?.lines, workflow.env);
      // The base may use what an earlier run cached for the same sources, but never what this run does for today's.
      Object.assign(ready, {
        env: { ...env(), ...plan.env },
        sources: sources + (sources === current.sources ? " base" : ""),
      });
    }
    prepared.hashers.push({ ...ready, side: "base" });
  }
  return prepared;
}

/** A setup would empty or overwrite today's through such a link. */
function assertNoSharedBuild({ root, workTree }: BaseTree, specFolder: string): void {
  const names = ["node_modules", ".venv", "venv", "target", "build", "dist"];
  const folders = foldersUpTo(root, specFolder).flatMap((folder) => names.map((name) => join(folder, name)));
  const shared = folders.filter(isFolder).find((folder) => {
    const place = realpathSync.native(folder);
    return !isInside(root, place) && isInside(workTree, place);
  });
  if (shared) throw new HashproofError(`its ${quote(nameIn(root, shared))} is a link to today's. Remove the link.`);
}

function listingsOf({ commit, root, todayRoot }: BaseTree): Promise<[Listing, Listing]> {
  if (commit) return Promise.all([commitListing(commit.git, commit.id), workTreeListing(commit.git)]);
  return Promise.all([folderListing(root, todayRoot), folderListing(todayRoot, root)]);
}

/** Only the hasher knows all its files, so each Git LFS pointer that it trips over is fetched. */
async function fetchLargeFiles(hasher: PlannedHasher, tree: BaseTree, fetched = new Set<string>()): Promise<void> {
  try {
    await fingerprint(hasher);
  } catch (error) {
    if (!(error instanceof LfsPointerError) || !tree.commit || fetched.has(error.file)) throw error;
    fetchLargeFile(tree.commit.git, tree.root, error.file);
    await fetchLargeFiles(hasher, tree, fetched.add(error.file));
  }
}
