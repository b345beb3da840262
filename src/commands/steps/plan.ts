import { type BaselineOptions, checkBaselineOptions, findBaseline } from "../../baseline/find.ts";
import { withSources } from "../../baseline/listing.ts";
import { type OpenSnapshot, readTodaysSnapshot } from "../../baseline/snapshot/file.ts";
import type { BaselineSource } from "../../baseline/source.ts";
import type { Trial } from "../../checks/evaluate.ts";
import { coverageOf } from "../../dataset/coverage.ts";
import type { PlannedImage } from "../../dataset/dataset.ts";
import { withSample } from "../../dataset/sample.ts";
import { digestsOf, KEY_ADVICE, keysOf, secretOf } from "../../privacy/encryption.ts";
import type { KeyOptions } from "../../privacy/key-options.ts";
import { openSnapshot } from "../../privacy/sealed.ts";
import { readSpec, type Spec } from "../../spec/spec.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { HashproofError } from "../../support/errors.ts";
import { count, quote, someNames } from "../../support/text.ts";
import { runShell } from "../../workers/shell.ts";

export interface PrepareOptions extends BaselineOptions, KeyOptions {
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
}

export interface Prepared {
  /** Plain data, which refers to images by their index. It has no baseline yet. */
  trial: Trial;
  images: PlannedImage[];
  baseline: BaselineSource;
  /** Those that seal and open what this run keeps private. The first call reads every image. */
  keys(): Promise<string[]>;
}

/** All that is settled before any image is hashed. */
export async function prepare(options: PrepareOptions, scratch: () => Promise<string>): Promise<Prepared> {
  checkBaselineOptions(options);
  const { findFixtures, ...spec } = await readAndSetUp(options);
  const found = await findFixtures();
  const { images, relations, passedOver } = found;
  let digests: string[] | undefined;
  const keys = async () => {
    const secret = secretOf(options);
    digests ??= await digestsOf(images);
    return keysOf(secret, digests);
  };
  const open: OpenSnapshot = async (file) => openSnapshot(file, await keys());
  const snapshot = await readTodaysSnapshot(spec, open, options.update);
  // Without the secret a run could only call it out of date, and --update would then seal it with a weaker key.
  if (snapshot?.sealed === "secret" && !secretOf(options))
    throw new HashproofError(`The snapshot ${quote(snapshot.name)} is sealed with a secret. Set ${KEY_ADVICE}.`);
  // Showing names for one run, or forgetting --private, must not put them into a file that is committed.
  const sealed = snapshot && (options.private || (spec.private ?? snapshot.sealed));
  const trial: Trial = {
    spec: { ...spec, hashers: await withSources(spec, images), private: options.private ?? spec.private ?? false },
    relations,
    coverage: coverageOf(spec, found),
    snapshot,
    sealsSnapshot: sealed ? (spec.private ? "required" : "chosen") : undefined,
    notices: [],
  };
  if (passedOver.length > 0) {
    trial.notices.push(
      `Passed over ${count(passedOver.length, "file")} hidden or not named like an image: ${someNames(passedOver, 10)}.`,
    );
  }
  const baseline = await findBaseline(trial, images, { ...options, openSnapshot: open }, scratch);
  return { trial, images: withSample(images, spec.cases.length), baseline, keys };
}

/** Reads the spec, and runs its `setup` unless that is switched off. */
export async function readAndSetUp({ spec: file = DEFAULT_SPEC, setup, update, log }: PrepareOptions): Promise<Spec> {
  const spec = await readSpec(file);
  if (update && !spec.snapshot)
    throw new HashproofError("There is no snapshot to update. Add this line to the spec:\n\nsnapshot: hashproof.lock");
  if (!spec.setup) return spec;
  if (setup !== false) await runShell(spec.setup.lines, { ...spec.setup, folder: spec.folder, label: "setup", log });
  return readSpec(file, { checkFiles: true });
}
