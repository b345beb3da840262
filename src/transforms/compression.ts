import * as Type from "typebox/type";
import { recode } from "../image/encode.ts";
import { defineTransform } from "./define.ts";

export const jpeg = defineTransform({
  name: "jpeg",
  doc: "Encodes as JPEG at 4:2:0, and decodes.",
  params: { quality: Type.Integer({ minimum: 1, maximum: 100, description: "libjpeg's quality.", examples: [60] }) },
  // Optimised Huffman tables cost time and change no pixel.
  apply: (image, { quality }) =>
    recode(image, (pixels) => pixels.jpeg({ quality, chromaSubsampling: "4:2:0", optimiseCoding: false })),
});
