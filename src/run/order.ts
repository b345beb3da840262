import { HashproofError } from "../errors.ts";
import { BASE_CURES } from "../history/cures.ts";
import type { Trial } from "../judge/judge.ts";
import { type Measured, measure } from "../measure/measure.ts";
import type { Order } from "../measure/work.ts";
import type { PlannedImage } from "../spec/images.ts";

const BASE_SUFFIX = " (base)";

/** The spec's hashers, then those of a live base, each on the cases of its namesake. */
export function orderOf({ spec, base }: Trial): Order {
  const old = base && "live" in base ? base.live.hashers : [];
  const renamed = old.map((hasher) => ({ ...hasher, name: hasher.name + BASE_SUFFIX }));
  const cases = spec.cases.map((each) => ({
    ...each,
    hashers: [...each.hashers, ...old.flatMap(({ name }) => (each.hashers.includes(name) ? [name + BASE_SUFFIX] : []))],
  }));
  return { ...spec, hashers: [...spec.hashers, ...renamed], cases };
}

export async function measureTrial(
  trial: Trial,
  images: PlannedImage[],
  options: Parameters<typeof measure>[2],
): Promise<Measured> {
  try {
    return await measure(orderOf(trial), images, options);
  } catch (error) {
    if (!(error instanceof HashproofError && error.message.includes(`${BASE_SUFFIX}"`))) throw error;
    throw new HashproofError(`${error.message}\n${BASE_CURES}`);
  }
}
