import * as Type from "typebox/type";
import { allocateRaster } from "../kernels/raster.ts";
import { decode } from "../media/decode.ts";
import type { Image } from "../media/image.ts";
import { type CallModule, openModule } from "../modules/process.ts";
import { HashproofError, partsOf } from "../support/errors.ts";
import { asName, message } from "../support/message.ts";
import { timeout } from "../support/timeout.ts";
import { defineTransform } from "./define.ts";

/** The loaded modules, keyed by their options as JSON, so that each worker loads a module once. */
const opened = new Map<string, CallModule>();

export const userModule = defineTransform({
  name: "module",
  doc: "Runs a transform of your own: the default export of a JavaScript module.",
  params: {
    path: Type.String({
      minLength: 1,
      description: "The module. It runs in the spec's folder.",
      examples: ["edit.mjs"],
    }),
    strength: Type.Optional(
      Type.Number({ description: "Passed to it; can be swept, or be a range.", examples: [0.5] }),
    ),
    options: Type.Optional(
      Type.Unsafe<Record<string, unknown>>({
        type: "object",
        description: "Passed to it; a list of mappings is a sweep.",
        examples: [{ side: "left" }],
      }),
    ),
    "depends-on": Type.Optional(
      Type.Array(Type.String({ minLength: 1 }), {
        description: "The other files that its pixels depend on; `[]` for none. Without this, it is never cached.",
        examples: [["package-lock.json"]],
      }),
    ),
    timeout,
  },
  files: (params) => [params.path, ...(params["depends-on"] ?? [])],
  cacheable: (params) => params["depends-on"] !== undefined,
  ownCode: () => true,
  random: true,
  async apply({ width, height, data }, { path, strength, options = {}, timeout }, { seed, resolve }) {
    try {
      const module = { file: resolve(path), name: path, exportName: "default", folder: resolve("."), timeout };
      const key = JSON.stringify(module);
      if (!opened.has(key)) opened.set(key, await openModule(module));
      return await imageFrom(
        await opened.get(key)!("edit", { image: { width, height }, seed, strength, options }, data),
      );
    } catch (error) {
      throw new HashproofError(message`Module ${asName(path)}: ${partsOf(error)}`);
    }
  },
});

async function imageFrom(result: unknown): Promise<Image> {
  if (result instanceof Uint8Array) {
    return decode(result, "viewer").catch((error) => {
      throw new HashproofError(
        message`it returned bytes that are no image file: ${partsOf(error)}. Return raw pixels as { width, height, data }.`,
      );
    });
  }
  const { width = 0, height = 0, data } = (result ?? {}) as { width?: number; height?: number; data?: unknown };
  const sized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!sized || !(data instanceof Uint8Array || data instanceof Uint8ClampedArray)) {
    throw new Error("it must return { width, height, data } with RGB bytes, or the bytes of an image file.");
  }
  if (data.length !== width * height * 3) {
    throw new Error(`it returned ${data.length} bytes, but ${width}×${height} RGB pixels are ${width * height * 3}.`);
  }
  const image = allocateRaster(width, height, 3);
  image.data.set(data);
  return image;
}
