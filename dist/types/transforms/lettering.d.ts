import type { Polygon } from "../kernels/canvas.ts";
import type { Size } from "./size.ts";
/** Centred lines of text. */
interface TextLayout extends Size {
    outlineAt(left: number, top: number): Polygon[];
}
/** Lays out text at `size` pixels per em, wrapped at spaces to `maxWidth`. It shrinks if one word is too wide. */
export declare function layOutText(text: string, size: number, maxWidth: number): Promise<TextLayout>;
export {};
