// The drawing functions change the canvas in place and return it, so use them only on a raster that the caller has just
// made. Whatever falls outside the canvas is clipped.
import { sumBy } from "es-toolkit";
import { allocate, copyIn, kernels, scoped } from "./memory.ts";
import { allocateRaster, type Box, type Raster } from "./raster.ts";

export type Colour = readonly [red: number, green: number, blue: number];

type Canvas = Raster<3>;

/** What `draw` draws: an image, or a solid colour. */
type Paint = Raster<3> | Colour;

export function blank(width: number, height: number, colour: Colour): Canvas {
  return draw(allocateRaster(width, height, 3), colour);
}

export function canvasFrom(source: Raster<3>): Canvas {
  return draw(allocateRaster(source.width, source.height, 3), source);
}

/**
 * Draws `paint` over the canvas. `cover` is an opacity from 0 to 1, or a mask. By default the box is at the top left,
 * and has the size of the mask, or else of the image, or else of the canvas.
 */
export function draw(canvas: Canvas, paint: Paint, box: Partial<Box> = {}, cover: Raster<1> | number = 1): Canvas {
  const size = typeof cover === "object" ? cover : "data" in paint ? paint : canvas;
  const { left = 0, top = 0, width = size.width, height = size.height } = box;
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  const [across, down] = [Math.min(canvas.width, left + width) - x, Math.min(canvas.height, top + height) - y];
  if (across <= 0 || down <= 0) return canvas;
  const rowsOf = (raster: Raster, skipX = x - left, skipY = y - top): [address: number, stride: number] => [
    raster.data.byteOffset + (skipY * raster.width + skipX) * raster.channels,
    raster.width * raster.channels,
  ];
  scoped(() => {
    const [source, stride] = "data" in paint ? rowsOf(paint) : [rowOf(paint, across), 0];
    const target = [...rowsOf(canvas, x, y), across, down];
    if (cover === 1) {
      kernels().copyPixels(source, 3, stride, ...target);
    } else {
      const mask =
        typeof cover === "object"
          ? rowsOf(cover)
          : [allocate(Uint8ClampedArray, across).fill(cover * 255).byteOffset, 0];
      kernels().paint(source, stride, ...mask, ...target);
    }
  });
  return canvas;
}

function rowOf(colour: Colour, width: number): number {
  const row = allocate(Uint8Array, width * 3).byteOffset;
  kernels().copyPixels(copyIn(Uint8Array, colour), 0, 0, row, 0, width, 1);
  return row;
}

/** A closed outline as x, y, x, y, … in pixels from the top left. An outline of opposite winding cuts a hole. */
export type Polygon = readonly number[];

/** Rasterises polygons into an antialiased mask. */
export function maskOf(width: number, height: number, polygons: readonly Polygon[], opacity = 1): Raster<1> {
  const mask = allocateRaster(width, height, 1);
  scoped(() => {
    const edges = allocate(Float32Array, 2 * sumBy(polygons, ({ length }) => length));
    let at = 0;
    for (const points of polygons) {
      for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
        edges[at++] = points[from]!;
        edges[at++] = points[from + 1]!;
        edges[at++] = points[to]!;
        edges[at++] = points[to + 1]!;
      }
    }
    const changes = allocate(Float32Array, (width + 1) * height).byteOffset;
    kernels().fillPolygons(edges.byteOffset, at / 4, changes, mask.data.byteOffset, width, height, opacity * 255);
  });
  return mask;
}

/** Fills polygons with a colour. Their mask covers only their bounding box. */
export function drawPolygons(canvas: Canvas, colour: Colour, polygons: readonly Polygon[], opacity = 1): Canvas {
  const low = [canvas.width, canvas.height];
  const high = [0, 0];
  for (const points of polygons) {
    points.forEach((value, at) => {
      low[at & 1] = Math.min(low[at & 1]!, Math.max(0, Math.floor(value)));
      high[at & 1] = Math.max(high[at & 1]!, Math.ceil(value));
    });
  }
  const [left, top] = low as [number, number];
  const [width, height] = [Math.min(canvas.width, high[0]!) - left, Math.min(canvas.height, high[1]!) - top];
  if (width <= 0 || height <= 0) return canvas;
  const moved = polygons.map((points) => points.map((value, at) => value - low[at & 1]!));
  return scoped(() => draw(canvas, colour, { left, top }, maskOf(width, height, moved, opacity)));
}

export function circle(x: number, y: number, radius: number, corners = 32): Polygon {
  const points: number[] = [];
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    points.push(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  return points;
}

/** Fades to `colour`. A pixel's opacity is `kept` (0 to 1) for its column's centre, times `kept` for its row's. */
export function fade(source: Raster<3>, colour: Colour, kept: (centre: number, side: number) => number): Raster<3> {
  const { width, height } = source;
  const canvas = canvasFrom(source);
  const profile = (side: number) => new Uint8ClampedArray(side).map((_, at) => 255 * kept(at + 0.5, side));
  return scoped(() => {
    const mask = allocateRaster(width, height, 1);
    const [columns, rows] = [copyIn(Uint8Array, profile(width)), copyIn(Uint8Array, profile(height))];
    kernels().crossMask(columns, rows, mask.data.byteOffset, width, height);
    return draw(canvas, colour, {}, mask);
  });
}
