import type { Trial } from "../../checks/evaluate.ts";
import type { PlannedImage } from "../../dataset/dataset.ts";
import { type Measured, measure } from "../../measure/measure.ts";
import type { Order } from "../../measure/work.ts";
import { HashproofError } from "../../support/errors.ts";
import type { Studio } from "../../thumbnails/store.ts";

const liveBaseOf = ({ base }: Trial) => (base && "live" in base ? base.live : undefined);

/** The spec's hashers, then those of a live base, each on the cases of its namesake. */
export function orderOf(trial: Trial): Order {
  const { spec } = trial;
  const old = liveBaseOf(trial)?.hashers ?? [];
  const taken = new Set(spec.hashers.map(({ name }) => name));
  let suffix = " (base)";
  while (old.some(({ name }) => taken.has(name + suffix))) suffix += "'";
  const own = spec.hashers.map((hasher) => ({
    ...hasher,
    env: old.find(({ name }) => name === hasher.name)?.todayEnv,
  }));
  const renamed = old.map(({ todayEnv, ifSameHashes, ...hasher }) => ({
    ...hasher,
    name: hasher.name + suffix,
    side: "base" as const,
  }));
  const cases = spec.cases.map((each) => ({
    ...each,
    hashers: [...each.hashers, ...old.flatMap(({ name }) => (each.hashers.includes(name) ? [name + suffix] : []))],
  }));
  return { ...spec, hashers: [...own, ...renamed], cases };
}

/** An order for some of its hashers, with the same list of cases. */
function only(order: Order, start: number, end?: number): Order {
  const hashers = order.hashers.slice(start, end);
  const kept = (name: string) => hashers.some((hasher) => hasher.name === name);
  return { ...order, hashers, cases: order.cases.map((each) => ({ ...each, hashers: each.hashers.filter(kept) })) };
}

/** `openBase` gives the trial with its baseline, if that must not be opened until today's hashers have been measured. */
export async function measureTrial(
  given: Trial,
  images: PlannedImage[],
  options: Parameters<typeof measure>[2],
  openBase?: () => Promise<Trial>,
): Promise<{ trial: Trial; measured: Measured }> {
  const { spec } = given;
  const { length } = spec.hashers;
  // A hasher may print a name or a hash.
  const quiet = options.quiet || spec.private;
  const pass = (trial: Trial, order: Order, studio?: Studio) =>
    measure(order, images, { ...options, quiet, studio }).catch((error) => {
      throw withAdvice(error, trial);
    });

  const base = liveBaseOf(given);
  // How files become pixels is part of a hash, so a base that did it differently has a pass of its own.
  const readsAlike = !base || (base.spec.decode === spec.decode && base.spec.maxSize === spec.maxSize);
  if (!openBase && readsAlike) return { trial: given, measured: await pass(given, orderOf(given), options.studio) };

  const own = await pass(given, only(orderOf(given), 0, length), options.studio);
  const trial = (await openBase?.()) ?? given;
  const { hashers, spec: oldSpec } = liveBaseOf(trial)!;
  if (hashers.length === 0) return { trial, measured: own };
  const old = await pass(trial, { ...only(orderOf(trial), length), decode: oldSpec.decode, maxSize: oldSpec.maxSize });
  const rows = own.rows.map((row, index) => ({ ...row, hashers: [...row.hashers, ...old.rows[index]!.hashers] }));
  return { trial, measured: { ...own, hashers: [...own.hashers, ...old.hashers], rows } };
}

/** Adds what to do, if the error is of a hasher that runs otherwise than it would without a base. */
function withAdvice(error: unknown, trial: Trial): unknown {
  const hasher = orderOf(trial).hashers.find(
    ({ name }) => error instanceof HashproofError && name === error.hasher?.name,
  );
  if (hasher?.side || Object.keys(hasher?.env ?? {}).length > 0)
    (error as Error).message += `\n${liveBaseOf(trial)!.advice}`;
  return error;
}
