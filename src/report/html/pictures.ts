import { statSync } from "node:fs";
import { sortBy, sum } from "es-toolkit";
import { GRID_FIXTURES } from "../../checks/figures/hasher.ts";
import type { Item } from "../../dataset/dataset.ts";
import type { ImageFile } from "../../dataset/files.ts";
import { digestIfReadable } from "../../dataset/files.ts";
import type { MeasuredItem } from "../../measure/measurement.ts";
import { pixelSettingsOf, planWork } from "../../measure/work.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { evenSample } from "../../support/collections.ts";
import { partsOf } from "../../support/errors.ts";
import type { Message } from "../../support/message.ts";
import { asName, asPath, listOf, message, textOf } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import type { ThumbnailStore } from "../../thumbnails/store.ts";
import { openThumbnailStore } from "../../thumbnails/store.ts";
import type { Pool } from "../../workers/pool.ts";
import { chooseShots, featuredAmong } from "./shots.ts";
import { type Picture, type Pictures, type Shot, shotKey, type View } from "./view.ts";

/** Where a report's pictures come from. */
export interface PictureSource {
  spec: Spec;
  items: Item[];
  thumbnails: ThumbnailStore;
  /** Set if this process has just measured the items. Otherwise their files are read to see whether they have changed. */
  measured?: MeasuredItem[];
}

/** Pictures made after the measuring may repeat this share of its work, as estimated from file sizes. */
const SHARE_OF_RUN = 0.035;
/** The budget is never below this, so that a small run has pictures too. */
const MIN_BYTES = 6_000_000;
/** Shrinking and saving a picture takes about as long as editing a file of this size. */
const BYTES_PER_PICTURE = 25_000;

export function openPictureSource(spec: Spec, items: Item[], pool: Pool, cache?: boolean): PictureSource {
  const grid = evenSample(
    items.filter(({ sampled }) => sampled).map(({ path }) => path),
    GRID_FIXTURES,
  );
  const featured = featuredAmong(grid, new Set(spec.cases.map(({ id }) => id)).size);
  return { spec, items, thumbnails: openThumbnailStore(pixelSettingsOf(spec), new Set(featured), pool, cache) };
}

/** What cannot be pictured becomes a note. `unlimited` makes as many pictures as the file holds, whatever that costs. */
export async function picturesFor(
  view: View,
  results: Results,
  source: PictureSource,
  unlimited = false,
): Promise<Pictures> {
  const { available, notes } = await availableImages(results, source);
  const variants = await variantsOf(results, source.spec);
  const changed = view.cases.filter(({ id }) => !variants.has(id)).map(({ id }) => asName(id));
  if (changed.length > 0)
    notes.push(
      message`Not pictured, as the spec no longer makes the same edit: ${count(changed.length, "case")} (${listOf(changed)}).`,
    );

  const work = sum(results.fixtures.map(({ path }) => available.get(path)?.bytes ?? 0)) * variants.size;
  const budget = unlimited ? Number.POSITIVE_INFINITY : Math.max(MIN_BYTES, work * SHARE_OF_RUN);
  const costOf = ({ path, case: id = "" }: Shot) =>
    variants.has(id) && available.has(path) ? available.get(path)!.bytes + BYTES_PER_PICTURE : undefined;
  const shots = chooseShots(view, costOf, budget);

  const made = new Map<string, Picture>();
  const faults: Message[] = [];
  await Promise.all(
    [...new Set(shots.map(({ path }) => path))].map(async (path) => {
      const own = shots.filter((shot) => shot.path === path);
      const image = available.get(path)!;
      const thumbnails = await source.thumbnails
        .get(
          image,
          own.map((shot) => variants.get(shot.case ?? "")!),
        )
        .catch((error) => void faults.push(partsOf(error)));
      for (const [at, { jpeg, ...rest }] of (thumbnails ?? []).entries()) {
        const data = Buffer.from(jpeg).toString("base64");
        made.set(shotKey(own[at]!), { data, ...rest, ...(image.unchecked && { preview: true }) });
      }
    }),
  );
  source.thumbnails.save();
  if (faults.length > 0)
    notes.push(message`Could not picture ${count(faults.length, "image")}. ${sortBy(faults, [textOf])[0]!}`);
  const keys = shots.map(shotKey).filter((key) => made.has(key));
  return { byShot: Object.fromEntries(keys.map((key) => [key, made.get(key)!])), notes };
}

/** By case id, the edits that the spec still makes as the run did. The original's id is empty. */
async function variantsOf({ hashers }: Results, spec: Spec) {
  const { variants } = await planWork({ settings: spec, hashers: [], cases: spec.cases });
  const signatures = new Map(
    Object.values(hashers).flatMap(({ cases }) => cases.map(({ id, signature }) => [id, signature])),
  );
  const unchanged = variants.filter(({ id, signature }) => id === "" || signatures.get(id) === signature);
  return new Map(unchanged.map((variant) => [variant.id, variant]));
}

/** The images at hand, by path. Only files that the spec names are opened, whatever paths the results hold. */
async function availableImages({ fixtures }: Results, { items, measured }: PictureSource) {
  const digests = measured && new Map(measured.map(({ path, sha256 }) => [path, sha256]));
  const recorded = new Map(fixtures.map(({ path, sha256 }) => [path, sha256]));
  const available = new Map<string, ImageFile & { sha256: string; bytes: number; unchecked: boolean }>();
  const changed = new Set<string>();
  for (const { path, file } of items) {
    const bytes = statSync(file, { throwIfNoEntry: false })?.size;
    const sha256 = digests ? digests.get(path) : await digestIfReadable(file);
    if (bytes === undefined || !sha256) continue;
    // The results hold no digest of extra and listed images.
    if (sha256 !== (recorded.get(path) ?? sha256)) changed.add(path);
    else available.set(path, { path, file, sha256, bytes, unchecked: !digests && !recorded.has(path) });
  }
  const missing = [...recorded.keys()].filter((path) => !available.has(path) && !changed.has(path));
  const notes = Object.entries({ "changed since the run": [...changed], "not at hand": missing }).flatMap(
    ([why, paths]) =>
      paths.length > 0
        ? [message`Not pictured, as ${why}: ${count(paths.length, "fixture")} (${listOf(paths.map(asPath))}).`]
        : [],
  );
  return { available, notes };
}
