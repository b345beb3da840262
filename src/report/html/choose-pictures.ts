// Chooses which images get a picture in the report, within a budget.

import { clamp, minBy, range, uniqBy } from "es-toolkit";
import { evenSample } from "../../support/collections.ts";
import { exampleListsOf } from "./example-lists.ts";
import { type Example, type ImageRef, imageKey, type View } from "./view.ts";

/** Up to this many thumbnails are made during the measuring, when the only extra cost is to shrink the image. */
const FEATURED_PICTURES = 75;
/** More would take the budget of a small run from the pictures of its failures and pairs. */
const MAX_FEATURED = 6;
/** About as many pictures as fit in report.html. */
const MAX_PICTURES = 700;

export interface PictureBudget {
  limit: number;
  isAvailable(image: ImageRef): boolean;
  /** What it costs to read a file, once for all of its pictures. */
  costOfFile(path: string): number;
  costOfPicture(image: ImageRef): number;
}

/** Picks the featured fixtures: those in the grid that get a picture of every edit, whatever the budget. */
export function featuredAmong(grid: string[], cases: number): string[] {
  return evenSample(grid, clamp(Math.floor(FEATURED_PICTURES / (cases + 1)), 1, MAX_FEATURED));
}

/** The first item of each list, then the second of each, and so on. */
function interleave<Item>(lists: Item[][]): Item[] {
  const longest = lists.reduce((most, { length }) => Math.max(most, length), 0);
  return range(longest).flatMap((rank) => lists.flatMap((list) => list.slice(rank, rank + 1)));
}

/**
 * Returns the images in order of priority, and those that the page would show but that are not available.
 *
 * One example for each finding and the featured fixtures are always chosen. The lists then grow in rounds, in
 * which the hashers take turns, and each later round adds the edits of one more fixture. A list ends at its first
 * example that the budget cannot pay for, so what the page shows of it has no gap.
 */
export function choosePictures(view: View, budget: PictureBudget): { chosen: ImageRef[]; unavailable: ImageRef[] } {
  const { hashers, cases, gridFixtures, findings } = view;
  const basket = openBasket(budget);
  const editsOf = (path: string): ImageRef[] => [{ path }, ...cases.map(({ id }) => ({ path, case: id }))];
  const canShow = ({ images }: Example) => images.every(budget.isAvailable);

  for (const { failures } of findings) {
    const leading = failures[0]?.evidence.find(canShow);
    if (leading) basket.add(leading.images, Number.POSITIVE_INFINITY);
  }
  for (const image of featuredAmong(gridFixtures, cases.length).flatMap(editsOf).filter(budget.isAvailable))
    basket.add([image], Number.POSITIVE_INFINITY);

  const lists = hashers.map((hasher) => exampleListsOf(hasher, view));
  const queues = lists.map((own) => own.map((list) => ({ ...list, examples: list.examples.filter(canShow) })));
  const grids = new Set(gridFixtures.map((path) => editsOf(path).filter(budget.isAvailable)));
  for (let round = 0; grids.size > 0 || queues.flat().some(({ examples }) => examples.length > 0); round++) {
    // A list's first example matters most, so the first round hands out nothing else.
    const turnsOf = (own: (typeof queues)[number]) =>
      own.flatMap((queue) => range(round === 0 ? 1 : queue.perRound).map(() => queue));
    for (const queue of interleave(queues.map(turnsOf))) {
      const next = queue.examples.shift();
      if (next && !basket.add(next.images)) queue.examples = [];
    }
    if (round === 0) continue;
    for (const grid of grids) if (grid.every(basket.has)) grids.delete(grid);
    const cheapest = minBy([...grids], basket.costOf);
    if (cheapest && !basket.add(cheapest)) grids.clear();
  }

  const listed = lists.flat().flatMap(({ examples }) => examples.flatMap(({ images }) => images));
  const unavailable = [...listed, ...gridFixtures.flatMap(editsOf)].filter((image) => !budget.isAvailable(image));
  return { chosen: basket.images(), unavailable: uniqBy(unavailable, imageKey) };
}

/** The images chosen so far, and what they cost. */
function openBasket(budget: PictureBudget) {
  const chosen = new Map<string, ImageRef>();
  const opened = new Set<string>();
  let spent = 0;
  const has = (image: ImageRef) => chosen.has(imageKey(image));
  const costOf = (images: ImageRef[]) => {
    const fresh = images.filter((image) => !has(image));
    const files = new Set(fresh.map(({ path }) => path).filter((path) => !opened.has(path)));
    return [...fresh.map(budget.costOfPicture), ...[...files].map(budget.costOfFile)].reduce((a, b) => a + b, 0);
  };
  /** Adds all of the images or none, and says which. */
  const add = (images: ImageRef[], limit = budget.limit) => {
    const fresh = images.filter((image) => !has(image));
    const cost = costOf(fresh);
    if (fresh.length > 0 && (spent + cost > limit || chosen.size + fresh.length > MAX_PICTURES)) return false;
    spent += cost;
    for (const image of fresh) {
      chosen.set(imageKey(image), image);
      opened.add(image.path);
    }
    return true;
  };
  return { has, costOf, add, images: () => [...chosen.values()] };
}
