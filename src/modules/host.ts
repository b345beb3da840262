// The process in which one of the user's JavaScript modules runs. It answers the requests of process.ts.
import { readSync } from "node:fs";

import { loadSharp } from "../native/load.ts";
import { messageOf } from "../support/errors.ts";
import { serve } from "../support/ipc.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { loadFunction, type UserFunction } from "./load.ts";

/** An image whose pixels, rows of 8-bit RGB, are at the start of the file at `PIXELS_DESCRIPTOR`. */
interface Size {
  width: number;
  height: number;
}

const PIXELS_DESCRIPTOR = 4;

function withPixels({ width, height }: Size) {
  const data = Buffer.allocUnsafeSlow(width * height * 3);
  for (let done = 0; done < data.length; ) done += readSync(PIXELS_DESCRIPTOR, data, done, data.length - done, done);
  return { width, height, data };
}

/** Copies arrays, because one that is a proxy or has methods of its own cannot be sent to another process. */
const plain = (answer: unknown): unknown => (Array.isArray(answer) ? Array.from(answer, plain) : answer);

let userFunction: UserFunction;

const requests = {
  async load({ file, name, exportName }: { file: string; name: string; exportName: string }): Promise<void> {
    userFunction = await loadFunction(file, name, exportName);
  },

  async hash({ input, options }: { input: string | Size; options: unknown }) {
    const pixels = typeof input === "string" ? undefined : withPixels(input);
    const image = pixels && { ...pixels, channels: 3, data: new Uint8Array(pixels.data.buffer) };
    return plain(await userFunction(image ?? input, options));
  },

  async edit({ image, seed, ...settings }: { image: Size; seed: bigint; strength?: number; options: unknown }) {
    const context = { ...settings, random: randomFrom(seed), sharp: loadSharp() };
    const result = await userFunction(withPixels(image), context);
    if (result instanceof Uint8Array) return result;
    // These may be getters, as on an ImageData, and only own properties are sent to another process.
    const { width, height, data } = (result ?? {}) as Record<string, unknown>;
    return { width, height, data };
  },
};

export type Requests = typeof requests;

serve(requests, messageOf);
process.on("disconnect", () => process.exit());
