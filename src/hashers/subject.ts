import { randomUUID } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { once } from "es-toolkit";
import { luma } from "../kernels/pixels.ts";
import type { Raster } from "../kernels/raster.ts";
import { toSharp } from "../media/encode.ts";
import { formatOf } from "../media/format.ts";
import type { Image } from "../media/image.ts";

/** An image as hashers get it. Its grey version and its file are made once, and shared between them. */
export interface Subject {
  image: Image;
  grey(): Raster<1>;
  /** The absolute path of a fixture's own file, or of a lossless copy. It holds no line break. */
  file(): Promise<string>;
  /** Removes that copy. */
  close(): Promise<void>;
}

/** `own` is the image's file, by its path or its bytes, if hashers are to read that very file. */
export function subjectOf(image: Image, own?: string | Uint8Array): Subject {
  let copy: string | undefined;
  return {
    image,
    grey: once(() => luma(image)),
    async file() {
      if (typeof own === "string" && !/[\r\n]/.test(resolve(own))) return resolve(own);
      if (copy) return copy;
      const bytes = own ? image.encoded! : await toSharp(image).png({ compressionLevel: 0 }).toBuffer();
      // Never the same name twice, since a hasher may remember what it has read.
      copy = join(tmpdir(), `${randomUUID()}.${formatOf(bytes) ?? "image"}`);
      await writeFile(copy, bytes);
      return copy;
    },
    close: async () => void (copy && (await rm(copy, { force: true }))),
  };
}
