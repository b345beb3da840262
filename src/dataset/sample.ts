import { type Item, isFixture } from "./dataset.ts";

/** Limits for each hasher: on the copies whose hashes are kept in memory, and on the scores that looking them up takes. */
const MAX_COPIES = 20_000;
const MAX_SCORES = 50_000_000;

/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export function withSample(items: Item[], cases: number): Item[] {
  const fixtures = items.filter(isFixture);
  const step = Math.max(1, Math.ceil((fixtures.length * cases) / Math.min(MAX_COPIES, MAX_SCORES / items.length)));
  const sampled = new Set(fixtures.filter((_, position) => position % step === 0));
  return items.map((item) => (sampled.has(item) ? { ...item, sampled: true } : item));
}
