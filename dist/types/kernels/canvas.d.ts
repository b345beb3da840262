import { type Raster } from "./raster.ts";
export type Colour = readonly [red: number, green: number, blue: number];
/** Pixels, or a colour without bounds. */
export type Paint = Raster<3> | Colour;
/** In whole pixels. */
export interface Box {
    left: number;
    top: number;
    width: number;
    height: number;
}
export declare function blank(width: number, height: number, colour: Colour): Raster<3>;
export declare function canvasFrom(source: Raster<3>): Raster<3>;
/**
 * Lays `paint` over the canvas. `cover` is an opacity from 0 to 1, or a mask. The box is by default at the top left,
 * and as large as the mask, the pixels or the canvas.
 */
export declare function draw(canvas: Raster<3>, paint: Paint, box?: Partial<Box>, cover?: Raster<1> | number): void;
/** A closed outline as x, y, x, y, … in pixels from the top left corner. One that winds the other way cuts a hole. */
export type Polygon = readonly number[];
/** An antialiased mask. */
export declare function maskOf(width: number, height: number, polygons: readonly Polygon[], opacity?: number): Raster<1>;
/** As `draw`, through the polygons' mask, which is made only as large as they are. */
export declare function drawPolygons(canvas: Raster<3>, colour: Colour, polygons: readonly Polygon[], opacity?: number): void;
export declare function circle(x: number, y: number, radius: number, corners?: number): Polygon;
/** Fades to `colour`. A pixel keeps the product of what `kept` gives for its column and its row, from 0 to 1. */
export declare function fade(source: Raster<3>, colour: Colour, kept: (centre: number, side: number) => number): Raster<3>;
