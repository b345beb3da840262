// Chooses which images get a picture in the report, within a budget.

import { sum } from "es-toolkit";
import { evenSample } from "../../support/collections.ts";
import { type Example, type ImageRef, imageKey, type View } from "./view.ts";

/** About this many thumbnails are made during the measuring, when the only extra cost is to shrink the image. */
const FEATURED_PICTURES = 100;
/** About as many pictures as fit in report.html. */
const MAX_PICTURES = 700;
/** Low-priority pictures are added only while no more than this share of the budget is spent. */
const SHARE_FOR_OPTIONAL = 0.3;

/** Picks the featured fixtures: those in the grid that get a picture of every edit, whatever the budget. */
export function featuredAmong(grid: string[], cases: number): string[] {
  return evenSample(grid, Math.max(1, Math.floor(FEATURED_PICTURES / (cases + 1))));
}

/** The images of each list's example at index `from`, then of each list's next example, and so on, up to `to`. */
function interleave(lists: Example[][], from: number, to = Number.POSITIVE_INFINITY): ImageRef[][] {
  return lists
    .flatMap((list) => list.slice(from, to).map(({ images }, rank) => ({ images, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ images }) => images);
}

/** The cost of making an image's picture, or undefined if the image is not available. */
type CostOf = (image: ImageRef) => number | undefined;

/**
 * Returns the images in order of priority. The featured fixtures and one example for each kind of failure are always
 * chosen. Any other group of images is chosen whole or not at all, while the budget lasts.
 */
export function choosePictures(view: View, costOf: CostOf, budget: number): ImageRef[] {
  const { hashers, cases, gridFixtures } = view;
  const leading = view.failures.map(({ failures }) => failures[0]!.evidence);
  const evidence = view.failures.flatMap(({ failures }) => failures.map((failure) => failure.evidence));
  const worst = hashers.flatMap(({ cells }) => cells.map((cell) => cell.worst));
  const pairs = hashers.flatMap(({ distinct, listed }) => [distinct?.closest ?? [], listed]);
  const misidentified = hashers.map(({ distinct }) => distinct?.misidentified ?? []);
  const withEdits = (path: string): ImageRef[] => [{ path }, ...cases.map(({ id }) => ({ path, case: id }))];
  const featured = featuredAmong(gridFixtures, cases.length);

  const chosen = new Map<string, ImageRef>();
  let spent = 0;
  const choose = (groups: ImageRef[][], limit = Number.POSITIVE_INFINITY) => {
    for (const group of groups) {
      const fresh = group.filter((image) => !chosen.has(imageKey(image)) && costOf(image) !== undefined);
      const cost = sum(fresh.map((image) => (featured.includes(image.path) ? 0 : costOf(image)!)));
      if ((cost > 0 && spent + cost > limit) || chosen.size + fresh.length > MAX_PICTURES) continue;
      spent += cost;
      for (const image of fresh) chosen.set(imageKey(image), image);
    }
  };
  choose(interleave(leading, 0, 1));
  choose(interleave(evidence, 0, 1), budget);
  choose(featured.flatMap(withEdits).map((image) => [image]));
  choose([...interleave(evidence, 1), ...interleave(pairs, 0, 2), ...interleave(worst, 0, 1)], budget);
  const spare = budget * SHARE_FOR_OPTIONAL;
  choose([...interleave(pairs, 2, 4), ...interleave(worst, 1, 3)], spare);
  choose([...interleave(pairs, 4, 10), ...interleave(misidentified, 0, 3), ...interleave(worst, 3, 6)], spare);
  choose([...gridFixtures.map(withEdits), ...interleave([...pairs, ...misidentified, ...worst], 0)], spare);
  return [...chosen.values()];
}
