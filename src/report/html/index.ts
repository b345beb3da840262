import { existsSync } from "node:fs";
import { readHistoryAround } from "../../baseline/history/runs.ts";
import { findDataset } from "../../dataset/dataset.ts";
import type { Results } from "../../results/results.ts";
import { readSpec } from "../../spec/spec.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { HashproofError, partsOf } from "../../support/errors.ts";
import { asCode, asName, type Message, message, textOf } from "../../support/message.ts";
import { type PoolOptions, withPool } from "../../workers/pool.ts";
import { viewOf } from "./build-view.ts";
import { renderDocument } from "./document.ts";
import { openPictureSource, type PictureSource, picturesFor } from "./pictures.ts";
import { readAssets } from "./shell.ts";
import type { Pictures, View } from "./view.ts";

export interface HtmlOptions extends PoolOptions {
  /** The spec through which the fixtures are found for pictures. The default is `hashproof.yml`, if it exists. */
  spec?: string;
  /** A history folder, for the trend. */
  history?: string;
  /** `false` leaves all pictures out. */
  pictures?: boolean;
  /** `false` neither reads nor writes cached thumbnails. */
  cache?: boolean;
}

export interface RunHtmlOptions {
  /** Set for a run's own report, whose pictures may cost only a small share of the run, and never cause an error. */
  partOfRun?: boolean;
  /** The run's images and thumbnails. If absent, the images are found through the spec. */
  pictureSource?: PictureSource;
}

/** Renders report.html, with pictures of the fixtures that exist and are unchanged. Logs why any are missing. */
export async function renderHtml(results: Results, options: HtmlOptions & RunHtmlOptions = {}): Promise<string> {
  const view = viewOf(
    results,
    options.history === undefined ? [] : await readHistoryAround(options.history, results, options.partOfRun),
  );
  const pictures = await picturesOf(view, results, options);
  return renderDocument(view, pictures, await readAssets("page.js"));
}

const noPictures = (reason: Message | string): Pictures => ({ byImage: {}, notes: [message`No pictures: ${reason}`] });

async function picturesOf(view: View, results: Results, options: HtmlOptions & RunHtmlOptions): Promise<Pictures> {
  if (results.private) return noPictures("the run is private.");
  if (options.pictures === false) return noPictures("they were switched off.");
  const { pictureSource, partOfRun } = options;
  const making = pictureSource ? picturesFor(view, results, pictureSource) : picturesBySpec(view, results, options);
  if (partOfRun) return making.catch((error) => noPictures(partsOf(error)));
  const pictures = await making;
  for (const note of pictures.notes) options.log?.(textOf(note));
  return pictures;
}

async function picturesBySpec(view: View, results: Results, options: HtmlOptions & RunHtmlOptions): Promise<Pictures> {
  if (options.spec === undefined && !existsSync(DEFAULT_SPEC))
    return noPictures(
      message`there is no ${asName(DEFAULT_SPEC)} here to find the fixtures by. Name the spec with ${asCode("--spec")}.`,
    );
  const spec = await readSpec(options.spec ?? DEFAULT_SPEC);
  if (spec.private) return noPictures("the spec is private.");
  const dataset = await findDataset(spec).catch((error) =>
    error instanceof HashproofError ? error : Promise.reject(error),
  );
  if (dataset instanceof Error) return noPictures(message`the fixtures are not at hand. ${dataset.parts}`);
  // The spec's settings may have changed since the run.
  const { decode, maxSize, seed } = results.pixels ?? spec;
  return withPool(options, (pool) => {
    const source = openPictureSource({ ...spec, decode, maxSize, seed }, dataset.items, pool, options.cache);
    return picturesFor(view, results, source, !options.partOfRun);
  });
}
