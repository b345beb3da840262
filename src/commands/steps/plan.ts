// Step 1 of a run: read the spec, run its setup, and find the images and the baseline.

import { mkdir } from "node:fs/promises";
import { omit, once } from "es-toolkit";
import type { Baseline, UnbuiltBaseline } from "../../baseline/baseline.ts";
import { type BaselineOptions, checkBaselineOptions, findBaseline } from "../../baseline/find.ts";
import { withSources } from "../../baseline/listing.ts";
import { type OpenSnapshot, readTodaysSnapshot } from "../../baseline/snapshot/file.ts";
import { coverageOf } from "../../dataset/coverage.ts";
import { findDataset, type Item, isFixture, withSample } from "../../dataset/dataset.ts";
import { digestsOf } from "../../dataset/files.ts";
import { aliasBaseline, aliasItems } from "../../privacy/aliases.ts";
import { KEY_ADVICE, keysOf, secretOf } from "../../privacy/encryption.ts";
import { privateError, privateMessage } from "../../privacy/filter.ts";
import type { KeyOptions } from "../../privacy/key-options.ts";
import { unsealBaseline, unsealSnapshot } from "../../privacy/sealed.ts";
import type { Acceptable } from "../../results/acceptable.ts";
import type { RunPlan } from "../../shards/plan.ts";
import { assertListsExist } from "../../spec/databases.ts";
import { type ParsedSpec, readSpec, readSpecText, saysPrivate } from "../../spec/spec.ts";
import { evenSample } from "../../support/collections.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { HashproofError } from "../../support/errors.ts";
import { asPath, listOf, message } from "../../support/message.ts";
import { count, quote } from "../../support/text.ts";
import { runShell } from "../../workers/shell.ts";

const TIMED_IMAGES = 16;

export interface PlanOptions extends BaselineOptions, KeyOptions {
  /** The spec's file; `hashproof.yml` by default. */
  spec?: string;
  /** A folder for the reports. Without it nothing is written. */
  out?: string;
  /** `false` skips the spec's `setup` in today's tree. A base's still runs. */
  setup?: boolean;
  /** Writes the spec's `snapshot`. */
  update?: boolean;
  /** Keeps file names and the hashes of single images out of all output. By default the spec's `private`. */
  private?: boolean;
  /** Gives aliases to those of the base's fixtures that no commit supplied, even in a run that is not private. */
  hideUntracked?: boolean;
}

export interface PlannedRun {
  plan: RunPlan;
  /** In a private run they have aliases for names. */
  items: Item[];
  /** The ids of the images that are looked up in the spec's `databases`, including those of other shards. */
  lookedUp: number[];
  /** The images on which hashers are timed. Without any, nothing is timed. */
  timed: Item[];
  baseline: Baseline | UnbuiltBaseline;
  /** The SHA-256 of every item. The first call reads all the files. */
  digests(): Promise<string[]>;
  /** The error as this run may show it. */
  filterError(error: unknown): unknown;
}

export async function planRun(options: PlanOptions, scratch: () => Promise<string>): Promise<PlannedRun> {
  // The spec may be the cause of the error, so privacy is read from its raw text.
  const rethrowFiltered = async (error: unknown): Promise<never> => {
    const text = await readSpecText(options.spec ?? DEFAULT_SPEC).catch(() => "");
    throw (options.private ?? saysPrivate(text)) ? privateError(error, [], text) : error;
  };
  const { plan, items, baseline, digests } = await findInputs(options, scratch).catch(rethrowFiltered);
  // This comes before the measuring, so that a folder that cannot be made does not cost a whole run.
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });

  const isPrivate = plan.spec.private;
  const hideNames = (found: Baseline) => {
    if (isPrivate) return aliasBaseline(found);
    if (found.kind !== "live") return found;
    const wasPrivate = found.spec.private && options.private !== false;
    return aliasBaseline(found, ({ untracked }) => Boolean(wasPrivate || (options.hideUntracked && untracked)));
  };
  const shown = isPrivate ? aliasItems(items) : items;
  return {
    plan: isPrivate ? { ...plan, notices: plan.notices.map((notice) => privateMessage(notice)) } : plan,
    items: shown,
    timed: evenSample(shown.some(isFixture) ? shown.filter(isFixture) : shown, TIMED_IMAGES),
    lookedUp: items.filter(({ role }) => role === "fixture" || role === "extra").map(({ id }) => id),
    baseline:
      baseline.kind === "unbuilt"
        ? { ...baseline, build: () => baseline.build().then(hideNames, rethrowFiltered) }
        : hideNames(baseline),
    digests,
    filterError: (error) => (isPrivate ? privateError(error, items) : error),
  };
}

async function findInputs(options: PlanOptions, scratch: () => Promise<string>) {
  checkBaselineOptions(options);
  const parsed = await readAndSetUp(options);
  assertListsExist(parsed.imageEntries.source, parsed.folder, parsed.databases);
  const dataset = await findDataset(parsed);
  const { items, relations, passedOver } = dataset;
  const digests = once(() => digestsOf(items));
  const openSnapshot: OpenSnapshot = async (file) => unsealSnapshot(file, keysOf(secretOf(options), await digests()));
  const snapshot = await readTodaysSnapshot(parsed, openSnapshot, options.update);
  // Without the secret a run could only call it out of date, and --update would then seal it with a weaker key.
  if (snapshot?.sealed === "secret" && !secretOf(options))
    throw new HashproofError(`The snapshot ${quote(snapshot.name)} is sealed with a secret. Set ${KEY_ADVICE}.`);
  // The snapshot is committed, so it stays sealed in a run with --no-private, or in one that forgot --private.
  const sealed = snapshot && (options.private || (parsed.private ?? snapshot.sealed));
  const spec = {
    ...omit(parsed, ["imageEntries"]),
    hashers: await withSources(parsed, items),
    private: options.private ?? parsed.private ?? false,
  };
  const coverage = coverageOf(spec, dataset);
  const sealsSnapshot = sealed ? (parsed.private ? "required" : "chosen") : undefined;
  const plan: RunPlan = { spec, relations, coverage, snapshot, sealsSnapshot, notices: [] };
  if (passedOver.length > 0) {
    const [files, names] = [count(passedOver.length, "file"), listOf(passedOver.map(asPath), 10)];
    plan.notices.push(message`Passed over ${files} hidden or not named like an image: ${names}.`);
  }
  const baseline = await findBaseline({ spec, items, coverage, snapshot, openSnapshot }, options, scratch);
  return { plan, items: withSample(items, spec.cases.length, spec.hashers.length), baseline, digests };
}

/** Reads the spec, and runs its `setup` unless that is switched off. */
export async function readAndSetUp(options: PlanOptions): Promise<ParsedSpec> {
  const { spec: file = DEFAULT_SPEC, setup, update, log } = options;
  const spec = await readSpec(file);
  if (update && !spec.snapshot)
    throw new HashproofError("There is no snapshot to update. Add this line to the spec:\n\nsnapshot: hashproof.lock");
  if (!spec.setup) return spec;
  if (setup !== false) await runShell(spec.setup.lines, { ...spec.setup, folder: spec.folder, label: "setup", log });
  return readSpec(file, { checkFiles: true });
}

/** Finds the keys if the run encrypts or decrypts anything, and unseals the baseline. */
export async function findKeysAndUnseal<Found extends Baseline | UnbuiltBaseline>(
  { plan, baseline, digests }: Pick<PlannedRun, "plan" | "digests"> & { baseline: Found },
  accept: readonly Acceptable[],
  options: KeyOptions,
): Promise<{ keys: string[]; baseline: Found | Baseline }> {
  const needsKeys = plan.spec.private || plan.snapshot?.sealed || plan.sealsSnapshot || baseline.kind === "sealed";
  const keys = needsKeys ? keysOf(secretOf(options), await digests()) : [];
  return { keys, baseline: baseline.kind === "sealed" ? unsealBaseline(baseline, keys, accept) : baseline };
}
