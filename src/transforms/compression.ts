import * as Type from "typebox/type";
import { jpegRoundTrip } from "../kernels/jpeg.ts";
import { recode } from "../media/encode.ts";
import { defineTransform } from "./define.ts";

export const jpeg = defineTransform({
  name: "jpeg",
  doc: "Encodes as JPEG at 4:2:0, and decodes: libjpeg's pixels, to the bit.",
  params: { quality: Type.Integer({ minimum: 1, maximum: 100, description: "libjpeg's quality.", examples: [60] }) },
  apply: (image, { quality }) => jpegRoundTrip(image, quality),
});

const quality = Type.Integer({ minimum: 1, maximum: 100, description: "The encoder's quality.", examples: [30] });

export const webp = defineTransform({
  name: "webp",
  doc: "Encodes as lossy WebP, and decodes. A side may be at most 16,383 pixels.",
  params: { quality },
  apply: (image, { quality }) => recode(image, (pixels) => pixels.webp({ quality })),
});

export const avif = defineTransform({
  name: "avif",
  doc: "Encodes as AVIF at 4:2:0 and the least effort, and decodes. A side may be at most 16,384 pixels.",
  params: { quality },
  apply: (image, { quality }) =>
    recode(image, (pixels) => pixels.avif({ quality, effort: 0, chromaSubsampling: "4:2:0" })),
});
