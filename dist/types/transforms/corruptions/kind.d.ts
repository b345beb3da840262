import type { Image } from "../../image/image.ts";
import type { Tap } from "../../kernels/neighbours.ts";
import type { Random } from "../../seeded-random.ts";
/** The side of ImageNet-C's images, which its lengths in pixels refer to. */
export declare const SIZE = 224;
export type Kind = (image: Image, severity: number, random: Random) => Image | Promise<Image>;
/** `settings` holds one entry for each of the five severities. */
export declare function graded<const Setting>(settings: readonly Setting[], apply: (image: Image, setting: Setting, random: Random) => Image | Promise<Image>): Kind;
export declare function normalised(taps: Tap[]): Tap[];
/** ImageMagick's motion blur: half of a Gaussian, trailing to one side. */
export declare function trail(radius: number, sigma: number, degrees: number): Tap[];
