import type { Sharp } from "sharp";
import * as Type from "typebox/type";
import { greyToRgb, luma } from "../kernels/pixels.ts";
import { decode } from "../media/decode.ts";
import { highQualityJpeg, toSharp } from "../media/encode.ts";
import type { Image } from "../media/image.ts";
import { openRaw } from "../media/raw.ts";
import { defineTransform } from "./define.ts";

const png = (pixels: Sharp) => pixels.png({ compressionLevel: 1 });

/** Stores the pixels mirrored and then rotated, so that the EXIF orientation makes them upright again. */
const oriented = (orientation: number, mirrored: boolean, degrees: number) => (image: Image) =>
  highQualityJpeg(toSharp(image).flop(mirrored).rotate(degrees).withMetadata({ orientation }));

const WRITERS = {
  "exif-1": oriented(1, false, 0),
  "exif-2": oriented(2, true, 0),
  "exif-3": oriented(3, false, 180),
  "exif-4": oriented(4, true, 180),
  "exif-5": oriented(5, true, 270),
  "exif-6": oriented(6, false, 270),
  "exif-7": oriented(7, true, 90),
  "exif-8": oriented(8, false, 90),
  "16-bit": (image) => sixteenBits(image, "rgb16"),
  "16-bit-grey": (image) => sixteenBits(greyToRgb(luma(image)), "grey16"),
  cmyk: (image) => highQualityJpeg(toSharp(image).withIccProfile("cmyk").toColourspace("cmyk")),
  "display-p3": (image) => highQualityJpeg(toSharp(image).withIccProfile("p3")),
  palette: (image) => toSharp(image).png({ palette: true, effort: 1, compressionLevel: 1 }),
  "hidden-colour": (image) => png(withMaxTransparency(image)),
} satisfies Record<string, (image: Image) => Sharp>;

export const store = defineTransform({
  name: "store",
  doc: "Saves the same picture in another way. As a chain's last step, it hands that very file to the hashers.",
  params: {
    as: Type.Enum(Object.keys(WRITERS) as (keyof typeof WRITERS)[], {
      description:
        "A JPEG with an EXIF orientation, in CMYK or in Display P3; or a PNG of 16 bits, a palette, or alpha.",
      examples: ["exif-6"],
    }),
  },
  apply: async (image, { as }) => ({ ...(await decode(await WRITERS[as](image).toBuffer(), "viewer")), asFile: true }),
});

function sixteenBits({ width, height, data }: Image, space: "rgb16" | "grey16"): Sharp {
  const wide = new Uint16Array(data).map((value) => value * 257);
  return png(openRaw(wide, width, height, 3).toColourspace(space));
}

/** Makes each pixel as transparent as possible while it looks the same over white. White becomes transparent black. */
function withMaxTransparency({ width, height, data }: Image): Sharp {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    const white = Math.min(data[from]!, data[from + 1]!, data[from + 2]!);
    rgba[to + 3] = 255 - white;
    if (white === 255) continue;
    for (let channel = 0; channel < 3; channel++)
      rgba[to + channel] = ((data[from + channel]! - white) * 255) / (255 - white);
  }
  return openRaw(rgba, width, height, 4);
}
