import { HashproofError } from "../errors.ts";
import { BASE_CURES } from "../history/cures.ts";
import type { Trial } from "../judge/judge.ts";
import { type Measured, measure } from "../measure/measure.ts";
import type { Order } from "../measure/work.ts";
import type { PlannedImage } from "../spec/images.ts";

/** The spec's hashers, then those of a live base, each on the cases of its namesake. */
export function orderOf({ spec, base }: Trial): Order {
  const old = base && "live" in base ? base.live.hashers : [];
  const taken = new Set(spec.hashers.map(({ name }) => name));
  let suffix = " (base)";
  while (old.some(({ name }) => taken.has(name + suffix))) suffix += "'";
  const renamed = old.map((hasher) => ({ ...hasher, name: hasher.name + suffix, ofBase: true }));
  const cases = spec.cases.map((each) => ({
    ...each,
    hashers: [...each.hashers, ...old.flatMap(({ name }) => (each.hashers.includes(name) ? [name + suffix] : []))],
  }));
  return { ...spec, hashers: [...spec.hashers, ...renamed], cases };
}

/** An order for some of its hashers, with the same list of cases. */
function only(order: Order, start: number, end?: number): Order {
  const hashers = order.hashers.slice(start, end);
  const kept = (name: string) => hashers.some((hasher) => hasher.name === name);
  return { ...order, hashers, cases: order.cases.map((each) => ({ ...each, hashers: each.hashers.filter(kept) })) };
}

export async function measureTrial(
  trial: Trial,
  images: PlannedImage[],
  given: Parameters<typeof measure>[2],
): Promise<Measured> {
  const { spec, base } = trial;
  const order = orderOf(trial);
  const { length } = spec.hashers;
  // A hasher may print a name or a hash.
  const options = { ...given, quiet: given.quiet || spec.private };
  try {
    const { decode, maxSize } = base && "live" in base ? base.live.spec : spec;
    if (order.hashers.length === length || (decode === spec.decode && maxSize === spec.maxSize))
      return await measure(order, images, options);
    // How files become pixels is part of a hash, so a base that did it differently has a pass of its own.
    const own = await measure(only(order, 0, length), images, options);
    const old = await measure({ ...only(order, length), decode, maxSize }, images, { ...options, studio: undefined });
    const rows = own.rows.map((row, index) => ({ ...row, hashers: [...row.hashers, ...old.rows[index]!.hashers] }));
    return { ...own, hashers: [...own.hashers, ...old.hashers], rows };
  } catch (error) {
    if (error instanceof HashproofError && order.hashers.slice(length).some(({ name }) => name === error.hasher))
      error.message += `\n${BASE_CURES}`;
    throw error;
  }
}
