import { type Box, type Raster } from "./raster.ts";
export type Colour = readonly [red: number, green: number, blue: number];
type Canvas = Raster<3>;
/** What `draw` draws: an image, or a solid colour. */
type Paint = Raster<3> | Colour;
export declare function blank(width: number, height: number, colour: Colour): Canvas;
export declare function canvasFrom(source: Raster<3>): Canvas;
/**
 * Draws `paint` over the canvas. `cover` is an opacity from 0 to 1, or a mask. By default the box is at the top left,
 * and has the size of the mask, or else of the image, or else of the canvas.
 */
export declare function draw(canvas: Canvas, paint: Paint, box?: Partial<Box>, cover?: Raster<1> | number): Canvas;
/** A closed outline as x, y, x, y, … in pixels from the top left. An outline of opposite winding cuts a hole. */
export type Polygon = readonly number[];
/** Rasterises polygons into an antialiased mask. */
export declare function maskOf(width: number, height: number, polygons: readonly Polygon[], opacity?: number): Raster<1>;
/** Fills polygons with a colour. Their mask covers only their bounding box. */
export declare function drawPolygons(canvas: Canvas, colour: Colour, polygons: readonly Polygon[], opacity?: number): Canvas;
export declare function circle(x: number, y: number, radius: number, corners?: number): Polygon;
/** Fades to `colour`. A pixel's opacity is `kept` (0 to 1) for its column's centre, times `kept` for its row's. */
export declare function fade(source: Raster<3>, colour: Colour, kept: (centre: number, side: number) => number): Raster<3>;
export {};
