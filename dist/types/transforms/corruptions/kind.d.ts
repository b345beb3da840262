import type { Tap } from "../../kernels/neighbours.ts";
import type { Image } from "../../media/image.ts";
import type { Random } from "../../support/seeded-random.ts";
/** The side of ImageNet-C's images. Its lengths in pixels refer to this size. */
export declare const SIZE = 224;
type Corruption = (image: Image, severity: number, random: Random) => Image | Promise<Image>;
/** `settings` holds one entry for each of the five severities. */
export declare function bySeverity<const Setting>(settings: readonly Setting[], apply: (image: Image, setting: Setting, random: Random) => Image | Promise<Image>): Corruption;
export declare function normalised(taps: Tap[]): Tap[];
/** ImageMagick's motion blur: half of a Gaussian, trailing to one side. */
export declare function motionBlurTaps(radius: number, sigma: number, degrees: number): Tap[];
export {};
