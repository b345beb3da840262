// The two halves of a run. A whole run does both; shards each do the first, and their merge the second.
import { mkdir } from "node:fs/promises";
import type { OpenedBaseline } from "../../baseline/source.ts";
import type { Trial } from "../../checks/evaluate.ts";
import type { PlannedImage } from "../../dataset/dataset.ts";
import type { Measured, MeasureOptions } from "../../measure/measure.ts";
import { anonymousBase, anonymousError, anonymousImages, anonymousTrial } from "../../privacy/aliases.ts";
import { sealResults } from "../../privacy/sealed.ts";
import { renderRunHtml } from "../../report/html/index.ts";
import type { PictureSource } from "../../report/html/pictures.ts";
import { writeReports } from "../../report/write.ts";
import type { Results } from "../../results/results.ts";
import { readSpecText, saysPrivate } from "../../spec/spec.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import type { Studio } from "../../thumbnails/store.ts";
import type { ConcludeOptions } from "./check.ts";
import { measureTrial } from "./measure.ts";
import { type Prepared, type PrepareOptions, prepare } from "./plan.ts";
import { checkSnapshot, updateSnapshot } from "./snapshot.ts";

export interface RunOptions extends PrepareOptions, MeasureOptions, ConcludeOptions {
  /** Numbers those of the base's fixtures that no commit supplied, even in a run that is not private. */
  hideUntracked?: boolean;
  /** `false` leaves the pictures out of report.html. */
  pictures?: boolean;
}

export interface Begun extends Pick<Prepared, "keys"> {
  /** `spec.private` says whether this run is private. It lacks a base that has a `setup` to run. */
  trial: Trial;
  images: PlannedImage[];
  /** Measures some of `images`, and gives the trial with its base. */
  measure(trial: Trial, some: PlannedImage[], studio?: Studio): Promise<{ trial: Trial; measured: Measured }>;
}

/** The statistics take a while to load. A mistake in the spec does not wait for them, and a run loads them as it measures. */
const judging = () => import("./check.ts");

export async function begin(options: RunOptions, scratch: () => Promise<string>): Promise<Begun> {
  const hideNames = async (error: unknown) => {
    const text = await readSpecText(options.spec ?? DEFAULT_SPEC).catch(() => "");
    throw (options.private ?? saysPrivate(text)) ? anonymousError(error, [], text) : error;
  };
  const { trial, images, baseline, keys } = await prepare(options, scratch).catch(hideNames);
  // Before the work, so that a folder that cannot be made does not cost a whole run.
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });
  void judging();
  const openBase = async () => withBaseline(trial, await baseline.open().catch(hideNames), options);
  const isPrivate = trial.spec.private;
  return {
    trial: baseline.runsSetup ? withBaseline(trial, { notices: [] }, options) : await openBase(),
    images: isPrivate ? anonymousImages(images) : images,
    keys,
    measure: (opened, some, studio) =>
      measureTrial(opened, some, { ...options, studio }, baseline.runsSetup ? openBase : undefined).catch((error) => {
        throw isPrivate ? anonymousError(error, images) : error;
      }),
  };
}

/** Numbers every fixture that the reports must not name, such as one that the base had and this run has not. */
export function withBaseline(today: Trial, { base, notices }: OpenedBaseline, options: RunOptions): Trial {
  const trial = { ...today, base, notices: [...notices, ...today.notices] };
  if (trial.spec.private) return anonymousTrial(trial);
  if (!base || !("live" in base)) return trial;
  const wasPrivate = base.live.spec.private && options.private !== false;
  const fixtures = anonymousBase(base.live.fixtures, ({ untracked }) =>
    Boolean(wasPrivate || (options.hideUntracked && untracked)),
  );
  return { ...trial, base: { live: { ...base.live, fixtures } } };
}

/** `keys` are needed only where something is sealed. Without a `source`, pictures are looked for by the spec. */
export async function finish(
  trial: Trial,
  measured: Measured,
  keys: string[],
  options: RunOptions,
  source?: PictureSource,
): Promise<Results> {
  const { conclude } = await judging();
  const { decode, maxSize, seed } = trial.spec;
  const judged = {
    ...(await conclude(trial, measured, options)),
    pixels: { decode, ...(maxSize && { maxSize }), seed },
  };
  const settleSnapshot = options.update ? updateSnapshot : checkSnapshot;
  const checked = trial.spec.snapshot ? settleSnapshot(judged, trial, keys) : judged;
  const results = trial.spec.private ? sealResults(checked, keys[0]!) : checked;
  if (options.out !== undefined) writeReports(results, await renderRunHtml(results, options, source), options.out);
  return results;
}
