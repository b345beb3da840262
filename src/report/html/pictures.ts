import { statSync } from "node:fs";
import { partition, sortBy } from "es-toolkit";
import { GRID_FIXTURES } from "../../checks/figures/hasher.ts";
import type { Item } from "../../dataset/dataset.ts";
import { digestIfReadable, type ImageFile } from "../../dataset/files.ts";
import { shortDigest } from "../../dataset/labelled/labels.ts";
import type { MeasuredItem } from "../../measure/measurement.ts";
import { pixelSettingsOf, planWork } from "../../measure/work.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { evenSample, groupBy } from "../../support/collections.ts";
import { partsOf } from "../../support/errors.ts";
import { asName, asPath, listOf, type Message, message, type Part, textOf } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { openThumbnailStore, type ThumbnailStore } from "../../thumbnails/store.ts";
import type { Pool } from "../../workers/pool.ts";
import { choosePictures, featuredAmong } from "./choose-pictures.ts";
import { pictureCosts } from "./picture-costs.ts";
import { imageKey, type Picture, type Pictures, type View } from "./view.ts";

/** Where a report's pictures come from. */
export interface PictureSource {
  spec: Spec;
  items: Item[];
  thumbnails: ThumbnailStore;
  /** Set if this process has just measured the items. Otherwise their files are read to see whether they have changed. */
  measured?: MeasuredItem[];
}

export function openPictureSource(spec: Spec, items: Item[], pool: Pool, cache?: boolean): PictureSource {
  const sampledPaths = items.filter(({ sampled }) => sampled).map(({ path }) => path);
  const featured = featuredAmong(evenSample(sampledPaths, GRID_FIXTURES), new Set(spec.cases.map(({ id }) => id)).size);
  return { spec, items, thumbnails: openThumbnailStore(pixelSettingsOf(spec), new Set(featured), pool, cache) };
}

/** Makes the pictures, with notes on any that are missing. `unlimited` lifts the budget, but not the size limit. */
export async function picturesFor(
  view: View,
  results: Results,
  source: PictureSource,
  unlimited = false,
): Promise<Pictures> {
  const { available, notes } = await availableImages(results, source);
  const variants = await variantsOf(results, source.spec);
  const changed = view.cases.filter(({ id }) => !variants.has(id)).map(({ id }) => asName(id));
  if (changed.length > 0) notes.push(notPictured("the spec no longer makes the same edit", "case", changed));

  const featured = new Set(featuredAmong(view.gridFixtures, view.cases.length));
  const { chosen: images, unavailable } = choosePictures(view, {
    ...pictureCosts(results, view.cases.length, available, featured),
    ...(unlimited && { limit: Number.POSITIVE_INFINITY }),
    isAvailable: ({ path, case: id = "" }) => variants.has(id) && available.has(path),
  });

  const made = new Map<string, Picture>();
  const faults: Message[] = [];
  await Promise.all(
    [...groupBy(images, ({ path }) => path)].map(async ([path, own]) => {
      const file = available.get(path)!;
      const edits = own.map((image) => variants.get(image.case ?? "")!);
      const thumbnails = await source.thumbnails.get(file, edits).catch((error) => void faults.push(partsOf(error)));
      for (const [at, { jpeg, ...rest }] of (thumbnails ?? []).entries()) {
        const data = Buffer.from(jpeg).toString("base64");
        made.set(imageKey(own[at]!), { data, ...rest, ...(file.unchecked && { preview: true }) });
      }
    }),
  );
  source.thumbnails.save();
  if (faults.length > 0)
    notes.push(message`Could not picture ${count(faults.length, "image")}. ${sortBy(faults, [textOf])[0]!}`);
  const [pictured, faulty] = partition(images.map(imageKey), (key) => made.has(key));
  const byImage = Object.fromEntries(pictured.map((key) => [key, made.get(key)!]));
  return { byImage, unavailable: [...unavailable.map(imageKey), ...faulty], notes };
}

/** The edits that still give the same pixels as in the run, by case id. The unedited image has the id "". */
async function variantsOf({ hashers }: Results, spec: Spec) {
  const { variants } = await planWork({ settings: spec, hashers: [], cases: spec.cases });
  const signatures = new Map(
    Object.values(hashers).flatMap(({ cases }) => cases.map(({ id, signature }) => [id, signature])),
  );
  const unchanged = variants.filter(({ id, signature }) => id === "" || signatures.get(id) === signature);
  return new Map(unchanged.map((variant) => [variant.id, variant]));
}

/** The unchanged images, by path. Only files that the spec names are opened, whatever paths the results hold. */
async function availableImages({ fixtures, datasets = {} }: Results, { items, measured }: PictureSource) {
  const digests = measured && new Map(measured.map(({ path, sha256 }) => [path, sha256]));
  const recorded = new Map(fixtures.map(({ path, sha256 }) => [path, sha256]));
  const inDatasets = new Set(Object.values(datasets).flatMap(({ images }) => images.map(({ digest }) => digest)));
  const available = new Map<string, ImageFile & { sha256: string; bytes: number; unchecked: boolean }>();
  const changed = new Set<string>();
  for (const { path, file } of items) {
    const bytes = statSync(file, { throwIfNoEntry: false })?.size;
    const sha256 = digests ? digests.get(path) : await digestIfReadable(file);
    if (bytes === undefined || !sha256) continue;
    // The results hold no digest of extra and listed images.
    const unchecked = !digests && !recorded.has(path) && !inDatasets.has(shortDigest(sha256));
    if (sha256 !== (recorded.get(path) ?? sha256)) changed.add(path);
    else available.set(path, { path, file, sha256, bytes, unchecked });
  }
  const missing = [...recorded.keys()].filter((path) => !available.has(path) && !changed.has(path));
  const notes = Object.entries({ "changed since the run": [...changed], "not at hand": missing })
    .filter(([, paths]) => paths.length > 0)
    .map(([reason, paths]) => notPictured(reason, "fixture", paths.map(asPath)));
  return { available, notes };
}

function notPictured(reason: string, noun: string, names: Part[]): Message {
  return message`Not pictured, as ${reason}: ${count(names.length, noun)} (${listOf(names)}).`;
}
