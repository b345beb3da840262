import { sumBy } from "es-toolkit";
import type { Tap } from "../../kernels/neighbours.ts";
import type { Image } from "../../media/image.ts";
import type { Random } from "../../support/seeded-random.ts";

/** The side of ImageNet-C's images. Its lengths in pixels refer to this size. */
export const SIZE = 224;

type Corruption = (image: Image, severity: number, random: Random) => Image | Promise<Image>;

/** `settings` holds one entry for each of the five severities. */
export function bySeverity<const Setting>(
  settings: readonly Setting[],
  apply: (image: Image, setting: Setting, random: Random) => Image | Promise<Image>,
): Corruption {
  return (image, severity, random) => apply(image, settings[severity - 1]!, random);
}

export function normalised(taps: Tap[]): Tap[] {
  const total = sumBy(taps, (tap) => tap[2]);
  return taps.map(([x, y, weight]) => [x, y, weight / total]);
}

/** ImageMagick's motion blur: half of a Gaussian, trailing to one side. */
export function motionBlurTaps(radius: number, sigma: number, degrees: number): Tap[] {
  const angle = (degrees * Math.PI) / 180;
  return normalised(
    Array.from({ length: 2 * radius + 1 }, (_, step) => [
      Math.round(step * Math.cos(angle)),
      Math.round(step * Math.sin(angle)),
      Math.exp(-0.5 * (step / sigma) ** 2),
    ]),
  );
}
