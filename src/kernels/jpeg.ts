// Computes the pixels that libjpeg gives after encoding at 4:2:0 and decoding. Entropy coding is lossless, so it is
// skipped. That, and not calling sharp, makes this several times faster than a real encode and decode.
import { clamp, unzip } from "es-toolkit";
import { allocate, copyIn, kernels } from "./memory.ts";
import { mapRaster, type Raster } from "./raster.ts";

// biome-ignore format: the tables of ITU-T T.81, annex K.
const LUMA_STEPS = [
  16, 11, 10, 16, 24, 40, 51, 61,
  12, 12, 14, 19, 26, 58, 60, 55,
  14, 13, 16, 24, 40, 57, 69, 56,
  14, 17, 22, 29, 51, 87, 80, 62,
  18, 22, 37, 56, 68, 109, 103, 77,
  24, 35, 55, 64, 81, 104, 113, 92,
  49, 64, 78, 87, 103, 121, 120, 101,
  72, 92, 95, 98, 112, 100, 103, 99,
];
const CHROMA_CORNER = [
  [17, 18, 24, 47],
  [18, 21, 26, 66],
  [24, 26, 56],
  [47, 66],
];
const CHROMA_STEPS = LUMA_STEPS.map((_, index) => CHROMA_CORNER[index >> 3]?.[index & 7] ?? 99);

/** libjpeg's accurate integer DCT rounds only at the end of a pass, so each pass equals these two matrices. */
const EVEN = [
  [8192, 8192, 8192, 8192],
  [10703, 4433, -4433, -10703],
  [8192, -8192, -8192, 8192],
  [4433, -10704, 10704, -4433],
];
const ODD = [
  [11363, 9633, 6437, 2260],
  [9633, -2259, -11362, -6436],
  [6437, -11362, 2261, 9633],
  [2260, -6436, 9633, -11363],
];

const MATRICES = [EVEN, ODD, unzip(EVEN), unzip(ODD)];

/** For the column pass: each matrix row as two vectors, which repeat its first and its second pair of weights. */
const FOR_COLUMNS = Int16Array.from(
  MATRICES.flat().flatMap((row) => Array.from({ length: 16 }, (_, lane) => row[(lane >> 3) * 2 + (lane & 1)]!)),
);

/**
 * For the row pass: each matrix as two vectors. Lane i holds a pair of weights from row i: the first and the second
 * pair alternately in one vector, and the opposite pair in the other.
 */
const FOR_ROWS = Int16Array.from(
  MATRICES.flatMap((matrix) =>
    [0, 1].flatMap((crossed) => matrix.flatMap((row, lane) => ((lane + crossed) & 1 ? row.slice(2) : row.slice(0, 2)))),
  ),
);

/** The order of the frequencies in a block's row. */
const FREQUENCY_ORDER = [0, 2, 4, 6, 1, 3, 5, 7];

/** The shuffle masks with which `jpegJoin` interleaves red, green and blue. */
const MASKS = Uint8Array.from({ length: 3 * 48 }, (_, index) => {
  const pixel = Math.floor((index % 48) / 3);
  return index % 3 === Math.floor(index / 48) ? (pixel >> 1) + 8 * (pixel & 1) : 255;
});

export function jpegRoundTrip(source: Raster<3>, quality: number): Raster<3> {
  const { width, height } = source;
  const [padded, rows] = [Math.ceil(width / 16) * 16, Math.ceil(height / 16) * 16];
  return mapRaster(source, (from, to) => {
    const allocatePlane = (subsampling: number) => allocate(Uint8Array, (padded * rows) / subsampling).byteOffset;
    const [y, cb, cr] = [allocatePlane(1), allocatePlane(4), allocatePlane(4)];
    const scratch = allocate(Uint16Array, 8 * padded).byteOffset;
    const matrices = [FOR_ROWS, FOR_COLUMNS].map((each) => copyIn(Int16Array, each));
    kernels().jpegSplit(from, width, height, padded, rows, y, cb, cr, scratch);
    kernels().jpegBlocks(y, padded, rows, ...matrices, quantiser(LUMA_STEPS, quality), scratch);
    const chroma = quantiser(CHROMA_STEPS, quality);
    for (const plane of [cb, cr]) kernels().jpegBlocks(plane, padded / 2, rows / 2, ...matrices, chroma, scratch);
    kernels().jpegJoin(y, cb, cr, padded, to, width, height, copyIn(Uint8Array, MASKS), scratch);
  });
}

/** Returns the address of the quantisation steps as 16-bit integers, followed by their reciprocals as floats. */
function quantiser(base: number[], quality: number): number {
  const percent = quality < 50 ? Math.floor(5000 / quality) : 200 - 2 * quality;
  const { buffer, byteOffset } = allocate(Uint8Array, 64 * 6);
  const [steps, reciprocals] = [new Int16Array(buffer, byteOffset, 64), new Float32Array(buffer, byteOffset + 128, 64)];
  for (let index = 0; index < 64; index++) {
    const step = base[(index & ~7) + FREQUENCY_ORDER[index & 7]!]!;
    steps[index] = clamp(Math.floor((step * percent + 50) / 100), 1, 255);
    // The DCT's results are eight times too large. The 2^-20 rounds halves away from zero and changes nothing else.
    reciprocals[index] = (1 + 2 ** -20) / (8 * steps[index]!);
  }
  return byteOffset;
}
