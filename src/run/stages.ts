// The two halves of a run. A whole run does both; shards each do the first, and their merge the second.
import { mkdir } from "node:fs/promises";
import { DEFAULT_SPEC } from "../defaults.ts";
import type { Trial } from "../judge/judge.ts";
import type { Measured, MeasureOptions } from "../measure/measure.ts";
import type { Studio } from "../measure/studio.ts";
import type { Results } from "../results/results.ts";
import type { PlannedImage } from "../spec/images.ts";
import { readSpecText, saysPrivate } from "../spec/spec.ts";
import { anonymousError, anonymousImages, anonymousTrial } from "./anonymous.ts";
import type { ConcludeOptions } from "./conclude.ts";
import type { KeyOptions } from "./key-options.ts";
import { measureTrial } from "./order.ts";
import type { PictureSource } from "./pictures.ts";
import { type PrepareOptions, prepare } from "./prepare.ts";
import { sealResults } from "./private.ts";
import { renderRunHtml } from "./report.ts";
import { writeReports } from "./write.ts";

export interface RunOptions extends PrepareOptions, MeasureOptions, ConcludeOptions, KeyOptions {
  /** Keeps file names and the hashes of single images out of all output. By default the spec's `private`. */
  private?: boolean;
  /** `false` leaves the pictures out of report.html. */
  pictures?: boolean;
}

export interface Begun {
  /** `spec.private` says whether this run is private. */
  trial: Trial;
  images: PlannedImage[];
  /** Measures some of `images`. */
  measure(some: PlannedImage[], studio?: Studio): Promise<Measured>;
}

/** The statistics take a while to load. A mistake in the spec does not wait for them, and a run loads them as it measures. */
const judging = () => import("./conclude.ts");

export async function begin(options: RunOptions, scratch: () => Promise<string>): Promise<Begun> {
  const { trial, images } = await prepare(options, scratch).catch(async (error) => {
    const text = await readSpecText(options.spec ?? DEFAULT_SPEC).catch(() => "");
    throw (options.private ?? saysPrivate(text)) ? anonymousError(error, [], text) : error;
  });
  // Before the work, so that a folder that cannot be made does not cost a whole run.
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });
  void judging();
  trial.spec.private = options.private ?? trial.spec.private ?? false;
  if (!trial.spec.private)
    return { trial, images, measure: (some, studio) => measureTrial(trial, some, { ...options, studio }) };
  return {
    trial: anonymousTrial(trial),
    images: anonymousImages(images),
    measure: (some) =>
      measureTrial(trial, some, options).catch((error) => Promise.reject(anonymousError(error, images))),
  };
}

/** `keys` are needed only by a private run. Without a `source`, pictures are looked for by the spec. */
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
  const results = trial.spec.private ? sealResults(judged, keys[0]!) : judged;
  if (options.out !== undefined) writeReports(results, await renderRunHtml(results, options, source), options.out);
  return results;
}
