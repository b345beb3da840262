import { gaussianBlur } from "../../kernels/blur.ts";
import { warp } from "../../kernels/geometry.ts";
import { sumImages, sumTaps, type Tap } from "../../kernels/neighbours.ts";
import { noiseField } from "../random.ts";
import { atSize } from "../size.ts";
import { bySeverity, motionBlurTaps, normalised, SIZE } from "./kind.ts";

export const defocusBlur = bySeverity(
  [
    [3, 0.1],
    [4, 0.5],
    [6, 0.5],
    [8, 0.5],
    [10, 0.5],
  ],
  (image, [radius, softness]) => {
    const disc: Tap[] = [];
    for (let y = -radius; y <= radius; y++) {
      for (let x = -radius; x <= radius; x++) if (x * x + y * y <= radius * radius) disc.push([x, y, 1]);
    }
    return atSize(image, SIZE, (copy) => gaussianBlur(sumTaps(copy, normalised(disc)), softness));
  },
);

export const glassBlur = bySeverity(
  [
    [0.7, 1, 2],
    [0.9, 2, 1],
    [1, 2, 3],
    [1.1, 3, 2],
    [1.5, 4, 2],
  ],
  (image, [sigma, reach, rounds], random) =>
    atSize(image, SIZE, (copy) => {
      const glass = gaussianBlur(copy, sigma);
      const { width, height, data } = glass;
      for (let round = 0; round < rounds; round++) {
        const field = noiseField(copy, 3, random).data;
        const move = (at: number) => ((field[at]! * reach) >> 7) - reach;
        // Works in place from the last pixel, as ImageNet-C does, so a pixel can be copied several times in a round.
        for (let y = height - reach; y > reach; y--) {
          for (let x = width - reach; x > reach; x--) {
            const to = 3 * (y * width + x);
            const from = to + 3 * (move(to + 1) * width + move(to));
            for (let channel = 0; channel < 3; channel++) data[to + channel] = data[from + channel]!;
          }
        }
      }
      return gaussianBlur(glass, sigma);
    }),
);

export const motionBlur = bySeverity(
  [
    [10, 3],
    [15, 5],
    [15, 8],
    [15, 12],
    [20, 15],
  ],
  (image, [radius, sigma], random) =>
    atSize(image, SIZE, (copy) => sumTaps(copy, motionBlurTaps(radius, sigma, 90 * random() - 45))),
);

export const zoomBlur = bySeverity([1.11, 1.15, 1.2, 1.24, 1.3], (image, most) => {
  // Each round doubles the number of zoom levels in the mean, so four rounds give sixteen. The last two round halves
  // down, which cancels the upward bias of the first two.
  let mean = image;
  for (const steps of [8, 4, 2, 1]) {
    const step = most ** (-steps / 15);
    mean = sumImages(
      [
        [mean, 0.5],
        [warp(mean, [step, 0], [0, step], image.width, image.height), 0.5],
      ],
      steps > 2 ? 0 : -0.25,
    );
  }
  return mean;
});
