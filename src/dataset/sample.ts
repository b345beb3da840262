import type { PlannedImage } from "./dataset.ts";

/** For each hasher: the copies whose hashes are kept in memory, and the scores that looking them all up takes. */
const MOST_COPIES = 20_000;
const MOST_SCORES = 50_000_000;

/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export function withSample(images: PlannedImage[], cases: number): PlannedImage[] {
  const copies = images.filter(({ role }) => !role).length * cases;
  const step = Math.max(1, Math.ceil(copies / Math.min(MOST_COPIES, MOST_SCORES / images.length)));
  return images.map((image, index) => (!image.role && index % step === 0 ? { ...image, sampled: true } : image));
}

export function evenly<Item>(items: Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, index) => index % step === 0);
}

/** Of the sampled fixtures, those whose copies' hashes the results keep, for a report's grid. */
export function gridFixturesAmong<Fixture>(sampled: Fixture[]): Fixture[] {
  return evenly(sampled, 30);
}
