// Makes a base's hashers ready to run: builds the base, and applies each hasher's rule for bases.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { ImageFile } from "../dataset/files.ts";
import { type BaseContext, type BasePlan, BaseRefusal } from "../hashers/base-rule.ts";
import { hashers as types } from "../hashers/index.ts";
import { fingerprint, sideOf } from "../hashers/setup.ts";
import { allMembersOf } from "../spec/combinations.ts";
import { missingFilesOf, type PlannedHasher } from "../spec/hasher.ts";
import { DEFAULT_SETUP_SECONDS } from "../spec/schema.ts";
import type { Spec } from "../spec/spec.ts";
import { type Environment, withEnvironment, withoutSecrets } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { LfsPointerError } from "../support/lfs.ts";
import { asName, message } from "../support/message.ts";
import { foldersUpTo, isFolder, isInside, nameIn } from "../support/paths.ts";
import { quote } from "../support/text.ts";

import { runShell } from "../workers/shell.ts";
import { SNAPSHOT_ADVICE } from "./advice.ts";
import type { BaseHasher, LiveBaseline } from "./baseline.ts";
import { attachRepository, fetchLargeFile } from "./commit.ts";
import { changedPaths, dependencyFilter, listingsOf, sourcesDigest } from "./listing.ts";
import type { BaseTree } from "./tree.ts";
import { redirectedVariables } from "./variables.ts";
import { compareWorkflows, type WorkflowChange } from "./workflow.ts";

type HasherOptions = PlannedHasher["options"];
type PreparedHashers = Pick<LiveBaseline, "hashers" | "caveats">;

/** Prepares the base's hashers whose names are still in today's spec, and their members. `copied` lists files taken from today's tree. */
export async function prepareHashers(
  { tree, spec, copied = [] }: { tree: BaseTree; spec: Spec; copied?: string[] },
  { spec: today, items: images }: { spec: Spec; items: ImageFile[] },
  scratch: string,
  log?: (line: string) => void,
): Promise<PreparedHashers> {
  const stays = (hasher: PlannedHasher) => today.hashers.some(({ name }) => name === hasher.name);
  const members = new Set(spec.hashers.filter(stays).flatMap((hasher) => [...allMembersOf(hasher, spec.hashers)]));
  const pairs = spec.hashers.flatMap((hasher) => {
    if (!stays(hasher) && !members.has(hasher.name)) return [];
    const current = today.hashers.find(({ name }) => name === hasher.name) ?? { ...hasher, folder: today.folder };
    const { baseRule: rule, ownCode } = types.get(hasher.type)!;
    if (!rule) throw new HashproofError(`hasher ${quote(hasher.name)} is of a type that cannot be run as a base.`);
    // Only the user's own code can depend on files that the spec does not name.
    const isDependency = ownCode ? dependencyFilter(current, today, images, tree.todayRoot) : () => false;
    return [{ hasher, current, rule, ownCode, isDependency }];
  });
  const hasOwnCode = pairs.some(({ ownCode }) => ownCode);
  const [before, after] = hasOwnCode ? await listingsOf(tree) : [new Map(), new Map()];
  const differing = changedPaths(before, after).filter((path) => !copied.includes(path));
  const setup = spec.setup ?? today.setup;
  const workflow: WorkflowChange =
    hasOwnCode || setup ? compareWorkflows(tree.root, tree.todayRoot, differing) : { env: {} };

  // The setup creates files and a base rule may add variables, so the environment is recomputed at each use.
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
  const contextOf = ({ hasher, current, isDependency }: (typeof pairs)[number]): BaseContext<HasherOptions> => ({
    base: sideOf(hasher, tree.root),
    today: sideOf(current, tree.todayRoot),
    workTree: tree.workTree,
    kind: tree.commit ? "commit" : "folder",
    setup: setup && { lines: setup.lines, borrowed: !spec.setup, start },
    changed: differing.filter(isDependency),
    anyChange: differing.length > 0,
    changedWorkflow: workflow.changedWorkflow,
    changedPreparation: Object.keys(workflow.env).length > 0 || `${spec.setup?.lines}` !== `${today.setup?.lines}`,
    copied,
    variables: withEnvironment(inherited, env()),
    scratch,
    run,
  });

  if (setup) {
    if (tree.commit) await attachRepository(tree.commit.git, tree.commit.id, scratch);
    assertNoSharedBuild(tree, spec.folder);
    for (const pair of pairs) {
      // This may fail, because the files that the setup creates are still missing.
      await fetchLargeFiles(pair.hasher, tree).catch(() => {});
      Object.assign(added, await pair.rule.beforeSetup?.(contextOf(pair)));
    }
    await run(setup.lines, spec.folder);
  }

  const prepared: PreparedHashers = { hashers: [], caveats: [] };
  for (const pair of pairs) {
    const { hasher, current, rule, ownCode, isDependency } = pair;
    const who = quote(hasher.name);
    const plan: BasePlan = await (async () => rule.plan(contextOf(pair)))().catch((error) => {
      throw error instanceof BaseRefusal ? new HashproofError(message`hasher ${who} ${error.parts}.`) : error;
    });
    const ifSameHashes = plan.ifSameHashes && `${plan.ifSameHashes}.\n${SNAPSHOT_ADVICE}`.trimEnd();
    prepared.caveats.push(...(plan.caveats ?? []).map((caveat) => message`${asName(hasher.name)} ${caveat}`));
    if (plan.useToday) {
      const { folder, sources } = current;
      prepared.hashers.push({ ...hasher, side: "base", folder, sources, ifSameHashes });
      continue;
    }
    const options = { ...hasher.options, ...plan.options };
    const ready: BaseHasher = { ...hasher, options, todayEnv: plan.todayEnv, ifSameHashes };
    const [missing] = missingFilesOf(ready);
    if (missing) throw new HashproofError(`for hasher ${who}, ${missing.message}`);
    await fetchLargeFiles(ready, tree);
    if (ownCode) {
      const sources = sourcesDigest(before, isDependency, setup?.lines, workflow.env);
      ready.env = { ...env(), ...plan.env };
      const { changed, changedPreparation, kind } = contextOf(pair);
      // What is installed in a folder is not compared, so a gate on speed cannot take it to be the same.
      const isUnknown = kind === "folder" && today.regression["max-slowdown"] !== undefined;
      ready.mayDiffer = changed.length > 0 || changedPreparation || isUnknown;
      // The base may use hashes that an earlier run cached for the same sources, but never today's from this run.
      ready.sources = sources === current.sources ? `${sources} base` : sources;
    }
    prepared.hashers.push({ ...ready, side: "base" });
  }
  return prepared;
}

/** Refuses a build folder that links into today's tree, since the base's setup would empty or overwrite it. */
function assertNoSharedBuild({ root, workTree }: BaseTree, specFolder: string): void {
  const names = ["node_modules", ".venv", "venv", "target", "build", "dist"];
  const folders = foldersUpTo(root, specFolder).flatMap((folder) => names.map((name) => join(folder, name)));
  const shared = folders.filter(isFolder).find((folder) => {
    const place = realpathSync.native(folder);
    return !isInside(root, place) && isInside(workTree, place);
  });
  if (shared) throw new HashproofError(`its ${quote(nameIn(root, shared))} is a link to today's. Remove the link.`);
}

/** Only the hasher knows all its files, so this fetches each Git LFS pointer that it fails on, and tries again. */
async function fetchLargeFiles(hasher: PlannedHasher, tree: BaseTree, fetched = new Set<string>()): Promise<void> {
  try {
    await fingerprint(hasher);
  } catch (error) {
    if (!(error instanceof LfsPointerError) || !tree.commit || fetched.has(error.file)) throw error;
    fetchLargeFile(tree.commit.git, tree.root, error.file);
    await fetchLargeFiles(hasher, tree, fetched.add(error.file));
  }
}
