import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { addNoise, NOISE_QUANTILES } from "../kernels/pixels.ts";
import { share } from "../schema.ts";
import { defineTransform } from "./define.ts";

let standardNormal: Float64Array | undefined;

export const gaussianNoise = defineTransform({
  name: "gaussian-noise",
  doc: "Adds Gaussian noise to each channel of each pixel.",
  params: { sigma: share("The standard deviation, as a share of full scale.", { examples: [0.05] }) },
  apply(image, { sigma }, { seed }) {
    standardNormal ??= new Float64Array(NOISE_QUANTILES).map((_, rank) =>
      normalQuantile((rank + 0.5) / NOISE_QUANTILES, 0, 1),
    );
    return addNoise(image, new Int16Array(standardNormal.map((value) => Math.round(value * sigma * 255))), seed);
  },
});
