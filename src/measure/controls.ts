// Chooses the images for the controls of the user's own hashers, and has workers run them.

import { type Item, isFixture } from "../dataset/dataset.ts";
import { sameAnswer } from "../metrics/hash.ts";
import { evenSample } from "../support/collections.ts";
import type { ControlFault, Probe } from "../workers/tasks/controls.ts";
import type { MeasureContext } from "./item.ts";
import type { ControlResult } from "./measurement.ts";

/** A hasher that seeds itself at random when it starts agrees with itself, and differs only from a second process. */
const PROCESSES = 2;
const ORIGINALS = 3;
/** Every case is probed, unless that work, estimated from file sizes, exceeds both limits. Then a sample is. */
const SHARE_OF_RUN = 0.05;
const MIN_BYTES = 1_000_000;

/** Gives a result by instance, for today's hashers that run own code. `sizes` are the items' sizes in bytes. */
export async function controlOwnHashers(
  context: MeasureContext,
  items: Item[],
  sizes: number[],
): Promise<Map<number, ControlResult>> {
  const { instances, variants } = context.work;
  const controlled = [...instances.keys()].filter(
    (instance) => instances[instance]!.ownCode && !instances[instance]!.setup.side,
  );
  // Without cases no image is edited, so any image will do where there is no fixture.
  const isUsable = variants.length > 1 || items.some(isFixture) ? isFixture : () => true;
  const fixtures = [...items.keys()].filter((index) => isUsable(items[index]!)).sort((a, b) => sizes[a]! - sizes[b]!);
  if (controlled.length === 0 || fixtures.length === 0) return new Map();

  // Each probe decodes its fixture again, so the larger half is left out.
  const smallest = fixtures.slice(0, Math.max(ORIGINALS, fixtures.length >> 1));
  const bytesOf = (some: number[]) => some.reduce((total, index) => total + sizes[index]!, 1);
  const pictures = smallest.map((index): Probe => ({ input: items[index]!.file, name: items[index]!.path }));
  const processes = Math.min(context.pool.jobs, PROCESSES);
  /** The edited copies that one worker probes: its share of the hasher's cases, rotating through the fixtures. */
  const copiesFor = (instance: number, process: number) => {
    const all = variants.slice(1).filter(({ hashers }) => hashers.includes(instance));
    const budget = Math.max(MIN_BYTES, SHARE_OF_RUN * all.length * bytesOf(fixtures));
    const cases = evenSample(all, Math.max(1, budget / (bytesOf(smallest) / smallest.length)));
    const share = cases.filter((_, index) => index % processes === process).map(({ steps }) => steps);
    const chains = share.length > 0 ? share : [cases[0]?.steps];
    const start = 1 + process * chains.length;
    return chains.map((steps, index): Probe => ({ ...pictures[(start + index) % pictures.length]!, steps }));
  };

  const { name } = pictures[0]!;
  const task = { ...context.settings, name, hashers: controlled.map((instance) => instances[instance]!.setup) };

  const answers = await Promise.all(
    Array.from({ length: processes }, (_, process) =>
      context.pool.run("controls", {
        ...task,
        originals: pictures.slice(0, ORIGINALS),
        copies: controlled.map((instance) => copiesFor(instance, process)),
      }),
    ),
  );
  return new Map(
    controlled.map((instance, index) => {
      const own = answers.flatMap((each) => each?.[index] ?? []);
      const disagree = own.some(({ hash }) => !sameAnswer(hash, own[0]!.hash));
      const between: ControlFault | undefined = disagree ? { problem: "unstable", path: name } : undefined;
      return [instance, { fault: own.find(({ fault }) => fault)?.fault ?? between }];
    }),
  );
}
