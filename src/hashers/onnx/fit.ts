// Scales, crops or pads an image to the size that a model takes.
import { allocateRaster, type Raster } from "../../kernels/raster.ts";
import { resample } from "../../kernels/resample.ts";
import { HashproofError } from "../../support/errors.ts";
import { type InputOptions, MAX_SIDE } from "./input-options.ts";

export type Size = [width: number, height: number];

export function sizeOf(sides: number | number[]): Size {
  return Array.isArray(sides) ? [sides[0]!, sides[1]!] : [sides, sides];
}

export function fitImage(image: Raster, [width, height]: Size, options: InputOptions): Raster {
  const { fit = "stretch", filter = "bicubic", pillow, resize } = options;
  if (fit === "stretch") return resample(image, width, height, filter, pillow);
  if (fit === "pad")
    return pad(resample(image, ...within(image, width, height), filter, pillow), width, height, options);
  if (fit === "short-side") {
    const size = covering(image, width, width);
    if (size[0] * size[1] > MAX_SIDE ** 2) {
      throw new HashproofError(
        `\`fit: short-side\` makes it ${size.join("×")}, which is too large. Use \`fit: crop\`.`,
      );
    }
    return resample(image, ...size, filter, pillow);
  }
  const size = Array.isArray(resize) ? sizeOf(resize) : covering(image, resize ?? width, resize ?? height);
  const half = (margin: number) => (options["crop-offset"] === "down" ? margin >> 1 : roundToEven(margin / 2));
  const kept = { left: half(size[0] - width), top: half(size[1] - height), width, height };
  return resample(image, ...size, filter, pillow, kept);
}

/** The smallest size of the image's shape that covers a box. torchvision and transformers both round down. */
function covering(image: Raster, width: number, height: number): Size {
  return image.width * height > width * image.height
    ? [Math.floor((height * image.width) / image.height), height]
    : [width, Math.floor((width * image.height) / image.width)];
}

/** The largest size that fits into a box, as Pillow's `ImageOps.contain` computes it. */
function within(image: Raster, width: number, height: number): Size {
  const side = (length: number) => Math.max(1, roundToEven(length));
  return image.width / image.height > width / height
    ? [width, side((image.height / image.width) * width)]
    : [side((image.width / image.height) * height), height];
}

/** As Pillow's `ImageOps.pad`. */
function pad(image: Raster, width: number, height: number, { background = 0 }: InputOptions): Raster {
  const target = allocateRaster(width, height, image.channels);
  const { buffer, byteOffset, length } = target.data;
  Buffer.from(buffer, byteOffset, length).fill(Uint8Array.from([background].flat()));
  const corner = roundToEven((height - image.height) / 2) * width + roundToEven((width - image.width) / 2);
  const row = image.width * image.channels;
  for (let y = 0; y < image.height; y++) {
    target.data.set(image.data.subarray(y * row, (y + 1) * row), (corner + y * width) * image.channels);
  }
  return target;
}

/** Python's `round`. */
function roundToEven(value: number): number {
  return value % 2 === 0.5 ? Math.floor(value) : Math.round(value);
}
