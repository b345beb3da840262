// Real PDQ hashes in any number: those of random crops of a folder's photos, half of them mirrored. Unlike random bits,
// their bits depend on each other, and crops of one photo lie close together.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { globSync } from "tinyglobby";
import { finishHash } from "../../src/hashers/define.ts";
import { builtInHasher, openHasher } from "../../src/hashers/setup.ts";
import { subjectOf } from "../../src/hashers/subject.ts";
import { crop, mirror } from "../../src/kernels/geometry.ts";
import { scopedAsync } from "../../src/kernels/memory.ts";
import { decode } from "../../src/media/decode.ts";
import { formatHash } from "../../src/metrics/hash.ts";
import { randomFrom } from "../../src/support/seeded-random.ts";

/** PDQ reduces every image to 64×64, so larger photos would only take longer. */
const SIDE = 200;

/** 32 bytes for each hash. The photos take turns, so that every part of the list has crops of all of them. */
export async function pdqOfCrops(folder: string, count: number, seed: bigint): Promise<Buffer> {
  const files = globSync("**/*.{jpg,png,webp}", { cwd: folder, absolute: true }).sort();
  const hash = await openHasher(builtInHasher("pdq")!);
  const random = randomFrom(seed);
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  const packed = Buffer.alloc(count * 32);
  for (const [first, file] of files.entries()) {
    await scopedAsync(async () => {
      const small = await sharp(readFileSync(file)).resize(SIDE, SIDE, { fit: "fill" }).png().toBuffer();
      const photo = await decode(small, "viewer");
      const sides = [photo, mirror(photo, "horizontal")];
      for (let at = first; at < count; at += files.length) {
        await scopedAsync(async () => {
          const [width, height] = [SIDE - upTo(SIDE / 2), SIDE - upTo(SIDE / 2)];
          const part = crop(sides[upTo(1)]!, upTo(SIDE - width), upTo(SIDE - height), width, height);
          packed.write(formatHash(await finishHash(hash(subjectOf(part)))), at * 32, "hex");
        });
      }
    });
  }
  return packed;
}
