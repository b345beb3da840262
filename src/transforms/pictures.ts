// Pictures that transforms add to a fixture: the user's files, and generated ones. Other fixtures are never used,
// because adding or removing one would then change the results of the rest.
import { readFile } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { blank, type Colour, circle, draw, drawPolygons } from "../kernels/canvas.ts";
import { allocateRaster, MAX_PIXELS, type Raster } from "../kernels/raster.ts";
import { decode, openReader } from "../media/decode.ts";
import { toSharp } from "../media/encode.ts";
import { formatOf } from "../media/format.ts";
import type { Image } from "../media/image.ts";
import { NotInstalled } from "../native/load.ts";
import { HashproofError, partsOf } from "../support/errors.ts";
import { asName, message } from "../support/message.ts";
import type { Random } from "../support/seeded-random.ts";
import type { TransformContext } from "./define.ts";
import { WHITE } from "./parameters.ts";
import { resized, type Size, shapeAt, sizeOf } from "./size.ts";

interface Layers extends Size {
  rgb: Uint8Array;
  alpha: Uint8Array;
}

const cache = new LRUCache<string, Layers>({ maxSize: 64 << 20, sizeCalculation: ({ alpha }) => 4 * alpha.length });

/** Reads a file that the spec names, as a viewer shows it, scaled to lie `inside` the size or to `cover` it. */
export async function readPicture(
  file: string,
  { width, height }: Size,
  fit: "inside" | "cover",
  { resolve }: TransformContext,
): Promise<{ image: Image; alpha: Raster<1> }> {
  const key = `${width} ${height} ${fit} ${resolve(file)}`;
  const layers =
    cache.get(key) ??
    (await readLayers(resolve(file), { width, height, fit }).catch((error) => {
      if (error instanceof NotInstalled) throw error;
      throw new HashproofError(message`Cannot read ${asName(file)}: ${partsOf(error)}`);
    }));
  cache.set(key, layers);
  const image = allocateRaster(layers.width, layers.height, 3);
  const alpha = allocateRaster(layers.width, layers.height, 1);
  image.data.set(layers.rgb);
  alpha.data.set(layers.alpha);
  return { image, alpha };
}

async function readLayers(path: string, size: Size & { fit: "inside" | "cover" }): Promise<Layers> {
  const bytes = await readFile(path);
  // `openReader` keeps transparency and draws an SVG at the wanted size. `decode` explains why a file is not an image.
  const reader = formatOf(bytes)
    ? await openReader(bytes, "viewer", { limitInputPixels: MAX_PIXELS, autoOrient: true })
    : toSharp(await decode(bytes, "viewer"));
  const { data, info } = await reader
    .resize(size)
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const alpha = new Uint8Array(info.width * info.height);
  const rgb = new Uint8Array(3 * alpha.length);
  for (let pixel = 0; pixel < alpha.length; pixel++) {
    for (let channel = 0; channel < 3; channel++) rgb[3 * pixel + channel] = data[4 * pixel + channel]!;
    alpha[pixel] = data[4 * pixel + 3]!;
  }
  return { width: info.width, height: info.height, rgb, alpha };
}

/** Returns a new white canvas of that size, covered by a file that the spec names. */
export async function readCoverPicture(file: string, size: Size, context: TransformContext): Promise<Image> {
  const { image, alpha } = await readPicture(file, size, "cover", context);
  return draw(blank(size.width, size.height, WHITE), image, {}, alpha);
}

/** A canvas of overlapping discs of all sizes: the "dead leaves" model, whose edges and spectrum resemble a photo's. */
export function randomPicture(size: Size, random: Random): Image {
  const tint = [random(), random(), random()];
  const shade = () => {
    const light = random();
    return tint.map((part) => Math.round(255 * (0.5 * light + 0.35 * part + 0.15 * random()))) as unknown as Colour;
  };
  const { width, height } = shapeAt(size, 192);
  const canvas = blank(width, height, shade());
  for (let leaf = 1; leaf <= 60; leaf++) {
    drawPolygons(canvas, shade(), [
      circle(random() * width, random() * height, (0.6 * sizeOf(canvas)) / leaf ** 0.7, 24),
    ]);
  }
  return resized(canvas, size);
}
