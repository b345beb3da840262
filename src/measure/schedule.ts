export interface ScheduledItem {
  /** The index of the item. */
  index: number;
  /** Into how many tasks its edits may be split. Each of them decodes it again. */
  parts: number;
}

/**
 * Largest first, so that no worker is left with a long task at the end. An image's edits are split over several tasks
 * only if it is several workers' worth of work, or is in the last round, which has fewer images than workers.
 */
export function schedule(sizes: number[], jobs: number): ScheduledItem[] {
  const share = sizes.reduce((total, size) => total + size, 0) / jobs || 1;
  const leftOver = sizes.length % jobs;
  return [...sizes.keys()]
    .sort((a, b) => sizes[b]! - sizes[a]!)
    .map((index, place) => ({
      index,
      parts: Math.max(
        Math.round(sizes[index]! / share),
        place < sizes.length - leftOver ? 1 : Math.floor(jobs / leftOver),
      ),
    }));
}
