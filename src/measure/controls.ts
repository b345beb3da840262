// Chooses the images for the controls of the user's own hashers, and has workers run them.

import type { PlannedImage } from "../dataset/dataset.ts";
import { evenly } from "../dataset/sample.ts";
import { sameAnswer } from "../metrics/hash.ts";
import type { ControlFault, Probe } from "../workers/tasks/controls.ts";
import type { Bench } from "./item.ts";

/** A hasher that seeds itself at random when it starts agrees with itself, and differs only from a second process. */
const PROCESSES = 2;
const ORIGINALS = 3;
/** Copies are sent for every case, unless that is more work than both of these. Work goes by the files' sizes. */
const SHARE_OF_RUN = 0.05;
const LEAST_BYTES = 1_000_000;

export type Controls = { fault?: ControlFault };

/** By unit, for today's own hashers. `sizes` are the images' bytes. */
export async function controlOwnHashers(
  bench: Bench,
  images: PlannedImage[],
  sizes: number[],
  jobs: number,
): Promise<Map<number, Controls>> {
  const { units, variants } = bench.work;
  const controlled = [...units.keys()].filter((unit) => units[unit]!.ownCode && !units[unit]!.setup.side);
  const fixtures = [...images.keys()].filter((index) => !images[index]!.role).sort((a, b) => sizes[a]! - sizes[b]!);
  if (controlled.length === 0 || fixtures.length === 0) return new Map();

  // Each probe decodes its fixture again, so the larger half is left out.
  const smallest = fixtures.slice(0, Math.max(ORIGINALS, fixtures.length >> 1));
  const bytesOf = (some: number[]) => some.reduce((total, index) => total + sizes[index]!, 1);
  const pictures = smallest.map((index): Probe => ({ input: images[index]!.file, name: images[index]!.path }));
  const processes = Math.min(jobs, PROCESSES);
  /** This process's share of the hasher's cases, each of the next picture. A hasher gets only what the run gives it. */
  const copiesFor = (unit: number, process: number) => {
    const all = variants.slice(1).filter(({ hashers }) => hashers.includes(unit));
    const budget = Math.max(LEAST_BYTES, SHARE_OF_RUN * all.length * bytesOf(fixtures));
    const cases = evenly(all, Math.max(1, budget / (bytesOf(smallest) / smallest.length)));
    const share = cases.filter((_, index) => index % processes === process).map(({ steps }) => steps);
    const chains = share.length > 0 ? share : [cases[0]?.steps];
    const start = 1 + process * chains.length;
    return chains.map((steps, index): Probe => ({ ...pictures[(start + index) % pictures.length]!, steps }));
  };

  const { decode, maxSize, seed, folder } = bench.order;
  const { name } = pictures[0]!;
  const task = { name, decode, maxSize, seed, folder, hashers: controlled.map((unit) => units[unit]!.setup) };
  const pool = await bench.pool();
  const answers = await Promise.all(
    Array.from({ length: processes }, (_, process) =>
      pool.run("controls", {
        ...task,
        originals: pictures.slice(0, ORIGINALS),
        copies: controlled.map((unit) => copiesFor(unit, process)),
      }),
    ),
  );
  return new Map(
    controlled.map((unit, index) => {
      const own = answers.flatMap((each) => each?.[index] ?? []);
      const disagree = own.some(({ hash }) => !sameAnswer(hash, own[0]!.hash));
      const between: ControlFault | undefined = disagree ? { problem: "unstable", path: name } : undefined;
      return [unit, { fault: own.find(({ fault }) => fault)?.fault ?? between }];
    }),
  );
}
