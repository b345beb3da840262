import type { Polygon } from "../kernels/canvas.ts";
import type { Size } from "./size.ts";
/** Centred lines of text. */
export interface Lettering extends Size {
    outlineAt(left: number, top: number): Polygon[];
}
/** Sets text at `size` pixels to the em, and breaks its lines at spaces to fit `room`. A longer word shrinks it. */
export declare function setText(text: string, size: number, room: number): Promise<Lettering>;
