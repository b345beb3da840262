import { DEFAULT_SPEC } from "../defaults.ts";
import type { Trial } from "../judge/judge.ts";
import { coverageOf } from "../measure/coverage.ts";
import { withSample } from "../measure/sample.ts";
import type { PlannedImage } from "../spec/images.ts";
import { readSpec } from "../spec/spec.ts";
import { count, someNames } from "../text.ts";
import { type BaselineOptions, findBase } from "./baseline.ts";

export interface PrepareOptions extends BaselineOptions {
  /** The spec's file; `hashproof.yml` by default. */
  spec?: string;
  /** A folder for the reports. Without it nothing is written. */
  out?: string;
}

/** All that is settled before any image is hashed. `trial` is plain data, and refers to images by their index. */
export async function prepare(
  options: PrepareOptions,
  scratch: () => Promise<string>,
): Promise<{ trial: Trial; images: PlannedImage[] }> {
  const { findFixtures, ...spec } = await readSpec(options.spec ?? DEFAULT_SPEC);
  const found = await findFixtures();
  const { images, relations, passedOver } = found;
  const trial: Trial = {
    spec,
    relations,
    coverage: coverageOf(spec, found),
    ...(await findBase(spec, options, scratch)),
  };
  if (passedOver.length > 0) {
    trial.notices.push(
      `Passed over ${count(passedOver.length, "file")} hidden or not named like an image: ${someNames(passedOver, 10)}.`,
    );
  }
  return { trial, images: withSample(images, spec.cases.length) };
}
