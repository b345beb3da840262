export interface ScheduledItem {
    /** The index of the item. */
    index: number;
    /** Into how many tasks its edits may be split. Each of them decodes it again. */
    parts: number;
}
/**
 * Largest first, so that no worker is left with a long task at the end. An image is split only where workers would
 * otherwise be idle: if it alone is several workers' share, or among the last, which are fewer than the workers.
 */
export declare function schedule(sizes: number[], jobs: number): ScheduledItem[];
