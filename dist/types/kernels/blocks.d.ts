import type { Raster } from "./raster.ts";
/** Cuts the image into `columns` × `rows` blocks of near-equal size, and fills each with its mean. */
export declare function averageBlocks(source: Raster<3>, columns: number, rows: number): Raster<3>;
