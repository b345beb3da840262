import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sum } from "es-toolkit";
import type { Rulebook } from "../../checks/evaluate.ts";
import type { PlannedImage } from "../../dataset/dataset.ts";
import { gridFixturesAmong } from "../../dataset/sample.ts";
import { planWork } from "../../measure/work.ts";
import type { Results } from "../../results/results.ts";
import { sha256Of } from "../../support/digest.ts";
import { messageOf } from "../../support/errors.ts";
import { count, someNames } from "../../support/text.ts";
import { openStudio, type Sitter, type Studio, type StudioOptions } from "../../thumbnails/store.ts";
import { chooseShots, featuredAmong } from "./shots.ts";
import { type Picture, type Pictures, type Shot, shotKey, type View } from "./view.ts";

/** Where a report's pictures come from. Whoever opens it closes its studio. */
export interface PictureSource {
  spec: Rulebook;
  images: PlannedImage[];
  studio: Studio;
  /** Each image's SHA-256 by path, if this process has just measured it. Without it the files are checked. */
  digests?: Map<string, string>;
  /** Whether to make as many as the file holds, and not only as many as a run can afford. */
  unhurried?: boolean;
}

/** Pictures made after the measuring may repeat this share of its work, which goes by the files' sizes. */
const SHARE_OF_RUN = 0.035;
/** Or this much, so that a small run is not left without. */
const LEAST_BYTES = 6_000_000;
/** Shrinking and saving a picture takes about as long as editing a file of this size. */
const BYTES_A_PICTURE = 25_000;

export function openSource(spec: Rulebook, images: PlannedImage[], options: StudioOptions): PictureSource {
  const grid = gridFixturesAmong(images.filter(({ sampled }) => sampled).map(({ path }) => path));
  const featured = featuredAmong(grid, new Set(spec.cases.map(({ id }) => id)).size);
  return { spec, images, studio: openStudio(spec, new Set(featured), options) };
}

export const noPictures = (reason: string): Pictures => ({ byShot: {}, notes: [`No pictures: ${reason}`] });

/** What cannot be pictured becomes a note: the verdict does not depend on it. */
export async function picturesFor(view: View, results: Results, source: PictureSource): Promise<Pictures> {
  const { sitters, notes } = await sittersOf(results, source);
  const variants = await variantsOf(results, source.spec);
  const changed = view.cases.map(({ id }) => id).filter((id) => !variants.has(id));
  if (changed.length > 0)
    notes.push(
      `Not pictured, as the spec no longer makes the same edit: ${count(changed.length, "case")} (${someNames(changed)}).`,
    );

  const work = sum(results.fixtures.map(({ path }) => sitters.get(path)?.bytes ?? 0)) * variants.size;
  const budget = source.unhurried ? Number.POSITIVE_INFINITY : Math.max(LEAST_BYTES, work * SHARE_OF_RUN);
  const costOf = ({ path, case: id = "" }: Shot) =>
    variants.has(id) && sitters.has(path) ? sitters.get(path)!.bytes + BYTES_A_PICTURE : undefined;
  const shots = chooseShots(view, costOf, budget);

  const made = new Map<string, Picture>();
  const faults: string[] = [];
  await Promise.all(
    [...new Set(shots.map(({ path }) => path))].map(async (path) => {
      const own = shots.filter((shot) => shot.path === path);
      const sitter = sitters.get(path)!;
      const thumbnails = await source.studio
        .take(
          sitter,
          own.map((shot) => variants.get(shot.case ?? "")!),
        )
        .catch((error) => void faults.push(messageOf(error)));
      for (const [at, { jpeg, ...rest }] of (thumbnails ?? []).entries()) {
        const data = Buffer.from(jpeg).toString("base64");
        made.set(shotKey(own[at]!), { data, ...rest, ...(sitter.unchecked && { preview: true }) });
      }
    }),
  );
  if (faults.length > 0) notes.push(`Could not picture ${count(faults.length, "image")}. ${faults.sort()[0]}`);
  const keys = shots.map(shotKey).filter((key) => made.has(key));
  return { byShot: Object.fromEntries(keys.map((key) => [key, made.get(key)!])), notes };
}

/** By case id, those that the spec still makes as the run did. The original's id is empty. */
async function variantsOf({ hashers }: Results, spec: Rulebook) {
  const cases = spec.cases.map((each) => ({ ...each, hashers: [] }));
  const { variants } = await planWork({ ...spec, hashers: [], cases });
  const signatures = new Map(
    Object.values(hashers).flatMap(({ cases }) => cases.map(({ id, signature }) => [id, signature])),
  );
  const unchanged = variants.filter(({ id, signature }) => id === "" || signatures.get(id) === signature);
  return new Map(unchanged.map((variant) => [variant.id, variant]));
}

/** The images at hand, by path. Only files that the spec names are opened, whatever paths the results hold. */
async function sittersOf({ fixtures }: Results, { images, digests }: PictureSource) {
  const recorded = new Map(fixtures.map(({ path, sha256 }) => [path, sha256]));
  const sitters = new Map<string, Sitter & { bytes: number; unchecked: boolean }>();
  const changed = new Set<string>();
  for (const { path, file } of images) {
    const bytes = statSync(file, { throwIfNoEntry: false })?.size;
    const sha256 = digests ? digests.get(path) : await digestOf(file);
    if (bytes === undefined || sha256 === undefined) continue;
    // The results hold no digest of extra and listed images.
    if (sha256 !== (recorded.get(path) ?? sha256)) changed.add(path);
    else sitters.set(path, { path, file, sha256, bytes, unchecked: !digests && !recorded.has(path) });
  }
  const missing = [...recorded.keys()].filter((path) => !sitters.has(path) && !changed.has(path));
  const notes = Object.entries({ "changed since the run": [...changed], "not at hand": missing }).flatMap(
    ([why, paths]) =>
      paths.length > 0 ? [`Not pictured, as ${why}: ${count(paths.length, "fixture")} (${someNames(paths)}).`] : [],
  );
  return { sitters, notes };
}

function digestOf(file: string): Promise<string | undefined> {
  return readFile(file).then(sha256Of, () => undefined);
}
