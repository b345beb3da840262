import { allocate, copyIn, copyOut, kernels, scoped } from "./memory.ts";
import type { Raster } from "./raster.ts";

/** A tensor's values. A float16 is stored as its 16 bits in a Uint16Array. */
export type Samples = Float32Array | Uint16Array | Uint8Array;

/** One channel of a tensor: the index of the image channel that it reads, and the output for each 8-bit value. */
interface Channel {
  source: number;
  table: Samples;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: Samples) => new Uint8Array(buffer, byteOffset, byteLength);

/** Writes an image, which may be in any memory, to the start of `tensor`, in planes or interleaved. */
export function fillTensor(tensor: Samples, image: Raster, channels: Channel[], planar: boolean): void {
  scoped(() => {
    const bytes = tensor.BYTES_PER_ELEMENT;
    const pixels = image.width * image.height;
    const samples = copyIn(Uint8Array, image.data);
    const filled = allocate(Uint8Array, image.data.length * bytes);
    for (const [index, { source, table }] of channels.entries()) {
      kernels().fillChannel(
        samples + source,
        image.channels,
        pixels,
        copyIn(Uint8Array, bytesOf(table)),
        bytes,
        filled.byteOffset + index * (planar ? pixels : 1) * bytes,
        planar ? 1 : image.channels,
      );
    }
    copyOut(filled, tensor.buffer);
  });
}
