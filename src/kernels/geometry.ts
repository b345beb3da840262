import { allocate, copyIn, kernels } from "./memory.ts";
import { allocateRaster, mapRaster, type Raster } from "./raster.ts";

export function crop(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3> {
  return copy(source, [left, top], [1, 0], [0, 1], width, height);
}

/** Places `source` on a black canvas of the given size, which must contain all of it. */
export function pad(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3> {
  const target = allocateRaster(width, height, 3);
  const at = (x: number, y: number) => (y * width + x) * 3;
  let margin = 0;
  for (let y = top; y < top + source.height; y++) {
    target.data.fill(0, margin, at(left, y));
    margin = at(left + source.width, y);
  }
  target.data.fill(0, margin);
  const to = target.data.byteOffset + at(left, top);
  kernels().copyPixels(source.data.byteOffset, 3, source.width * 3, to, width * 3, source.width, source.height);
  return target;
}

export function mirror(source: Raster<3>, axis: "horizontal" | "vertical"): Raster<3> {
  const { width, height } = source;
  return axis === "horizontal"
    ? copy(source, [width - 1, 0], [-1, 0], [0, 1], width, height)
    : copy(source, [0, height - 1], [1, 0], [0, -1], width, height);
}

/** Rotates clockwise by a number of right angles. */
export function turn(source: Raster<3>, quarters: number): Raster<3> {
  const { width, height } = source;
  switch (quarters & 3) {
    case 1:
      return copy(source, [0, height - 1], [0, -1], [1, 0], height, width);
    case 2:
      return copy(source, [width - 1, height - 1], [-1, 0], [0, -1], width, height);
    case 3:
      return copy(source, [width - 1, 0], [0, 1], [-1, 0], height, width);
    default:
      return source;
  }
}

type Vector = readonly [x: number, y: number];

/** Target pixel (x, y) is the source's at `origin` + x·`right` + y·`down`. */
function copy(
  source: Raster<3>,
  origin: Vector,
  right: Vector,
  down: Vector,
  width: number,
  height: number,
): Raster<3> {
  const target = allocateRaster(width, height, 3);
  const bytes = ([x, y]: Vector) => (y * source.width + x) * 3;
  const from = source.data.byteOffset + bytes(origin);
  kernels().copyPixels(from, bytes(right), bytes(down), target.data.byteOffset, width * 3, width, height);
  return target;
}

/**
 * An affine warp with bilinear sampling and a black background. The centres of source and target coincide. One pixel to
 * the right in the target is the vector `right` in the source, and one pixel down is `down`.
 */
export function warp(source: Raster<3>, right: Vector, down: Vector, width: number, height: number): Raster<3> {
  const target = allocateRaster(width, height, 3);
  const row = (axis: 0 | 1, side: number) => [
    right[axis],
    down[axis],
    (side - 1 - right[axis] * (width - 1) - down[axis] * (height - 1)) / 2,
  ];
  kernels().warpAffine(
    source.data.byteOffset,
    source.width,
    source.height,
    target.data.byteOffset,
    width,
    height,
    ...row(0, source.width),
    ...row(1, source.height),
  );
  return target;
}

/** Like `warp`, but keeps the size. `matrix` is 3×3, row-major, and maps target pixels to source pixels. */
export function warpPerspective(source: Raster<3>, matrix: readonly number[]): Raster<3> {
  return mapRaster(source, (from, to) => {
    const scratch = allocate(Int32Array, 2 * (source.width + 4)).byteOffset;
    kernels().warpPerspective(from, source.width, source.height, to, copyIn(Float32Array, matrix), scratch);
  });
}

/** Reads each pixel at an offset. `move` converts the field's red and green values to x and y offsets in pixels. */
export function displace(source: Raster<3>, field: Raster<3>, move: (value: number) => number): Raster<3> {
  const moves = Array.from({ length: 256 }, (_, value) => Math.round(move(value) * 128));
  const smooth = Number(moves.some((length) => length % 128 !== 0));
  return mapRaster(source, (from, to) =>
    kernels().displace(from, source.width, source.height, to, field.data.byteOffset, copyIn(Int32Array, moves), smooth),
  );
}
