// Estimates what a run and its pictures cost. The estimates go by file size and not by the clock, so that the same run
// always gives the same report. The unit is a millisecond on the machine on which bench/report.ts calibrated them.
import { sumBy } from "es-toolkit";
import type { Results } from "../../results/results.ts";
import type { PictureBudget } from "./choose-pictures.ts";

/** Pictures may add 30% to a run. The rest of that is left for the error of these estimates. */
const SHARE_OF_RUN = 0.2;
/** Starting the workers, the checks and the other reports. */
const START = 800;
const decoding = (bytes: number) => bytes * 30e-6;
const editing = (bytes: number) => bytes * 18e-6;
/** As for the fastest hashers. A run with a slower one could afford more pictures. */
const hashing = (bytes: number) => bytes * 4e-6;
/** Shrinking an image and saving the thumbnail. */
const shrinking = (bytes: number) => 2.1 + bytes * 4e-6;

/** `files` are all of the run's images, by path. The `featured` fixtures' thumbnails are made during the measuring, so they need no edit. */
export function pictureCosts(
  { fixtures, hashers }: Results,
  cases: number,
  files: ReadonlyMap<string, { bytes: number }>,
  featured: ReadonlySet<string>,
): Omit<PictureBudget, "isAvailable"> {
  const bytesOf = (path: string) => files.get(path)?.bytes ?? 0;
  const all = Object.values(hashers);
  const copies = sumBy(all, (hasher) => new Set(hasher.cases.map(({ id }) => id)).size);
  const [read, edited] = [sumBy([...files.keys()], bytesOf), sumBy(fixtures, ({ path }) => bytesOf(path))];
  const run = START + decoding(read) + all.length * hashing(read) + cases * editing(edited) + copies * hashing(edited);
  return {
    limit: SHARE_OF_RUN * run,
    costOfFile: (path) => (featured.has(path) ? 0 : decoding(bytesOf(path))),
    costOfPicture: ({ path, case: id }) =>
      shrinking(bytesOf(path)) + (id === undefined || featured.has(path) ? 0 : editing(bytesOf(path))),
  };
}
