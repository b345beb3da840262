import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { BaselineOptions } from "../../baseline/find.ts";
import { readHistory } from "../../baseline/history/folder.ts";
import type { Results } from "../../results/results.ts";
import { readSpec } from "../../spec/spec.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { isFolder } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";
import type { StudioOptions } from "../../thumbnails/store.ts";
import { viewOf } from "./build.ts";
import { renderDocument } from "./document.ts";
import { noPictures, openSource, type PictureSource, picturesFor } from "./pictures.ts";
import type { Pictures, View } from "./view.ts";

export interface HtmlOptions extends StudioOptions {
  /** The spec whose fixtures give the pictures; `hashproof.yml` by default, if it is there. */
  spec?: string;
  /** A history folder, for the trend. */
  history?: string;
  /** `false` leaves all pictures out. */
  pictures?: boolean;
}

/** report.html, with pictures where the fixtures are at hand and unchanged. `log` hears why any are missing. */
export function renderHtml(results: Results, options: HtmlOptions = {}): Promise<string> {
  return renderWith(results, options, async (view) => {
    const pictures = await findPictures(view, results, { ...options, unhurried: true });
    for (const note of pictures.notes) options.log?.(note);
    return pictures;
  });
}

/** A run's own report.html. The run has its verdict by now, so a fault in the pictures is only a note. */
export function renderRunHtml(
  results: Results,
  options: HtmlOptions & BaselineOptions,
  source?: PictureSource,
): Promise<string> {
  return renderWith(results, { ...options, history: historyIn(options) }, (view) =>
    (source ? picturesFor(view, results, source) : findPictures(view, results, options)).catch((error) =>
      noPictures(messageOf(error)),
    ),
  );
}

function historyIn({ baseline }: BaselineOptions): string | undefined {
  return baseline !== undefined && isFolder(baseline) ? baseline : undefined;
}

async function renderWith(
  results: Results,
  { history, pictures: wanted = true }: HtmlOptions,
  picture: (view: View) => Promise<Pictures>,
): Promise<string> {
  const view = viewOf(results, history === undefined ? [] : await readHistory(history));
  const refusal = results.private ? "the run is private." : wanted ? undefined : "they were switched off.";
  const pictures = refusal ? noPictures(refusal) : await picture(view);
  const asset = (name: string) => readFile(new URL(name, import.meta.url), "utf8");
  return renderDocument(view, pictures, { script: await asset("./page.js"), style: await asset("./page.css") });
}

async function findPictures(
  view: View,
  results: Results,
  options: HtmlOptions & Pick<PictureSource, "unhurried">,
): Promise<Pictures> {
  if (options.spec === undefined && !existsSync(DEFAULT_SPEC))
    return noPictures(
      `there is no ${quote(DEFAULT_SPEC)} here to find the fixtures by. Name the spec with \`--spec\`.`,
    );
  const { findFixtures, ...spec } = await readSpec(options.spec ?? DEFAULT_SPEC);
  if (spec.private) return noPictures("the spec is private.");
  const found = await findFixtures().catch((error) =>
    error instanceof HashproofError ? error : Promise.reject(error),
  );
  if (found instanceof Error) return noPictures(`the fixtures are not at hand. ${messageOf(found)}`);
  // The spec's own may have changed since.
  const { decode, maxSize, seed } = results.pixels ?? spec;
  const source = openSource({ ...spec, decode, maxSize, seed }, found.images, options);
  return picturesFor(view, results, { ...source, unhurried: options.unhurried }).finally(source.studio.close);
}
