// Our own kernel draws text from the bundled font's outlines, so no system font or text library affects the pixels.
import { memoize, sumBy } from "es-toolkit";
import type { Font, PathCommand } from "opentype.js";
import type { Polygon } from "../kernels/canvas.ts";
import type { Size } from "./size.ts";
import { openFont } from "./typeface.ts";

/** A glyph, measured in ems from the left end of its baseline. */
interface Glyph {
  advance: number;
  outline: Polygon[];
}

/** Centred lines of text. */
interface TextLayout extends Size {
  outlineAt(left: number, top: number): Polygon[];
}

const LINE_HEIGHT = 1.2;
const BASELINE = 0.95;
const CURVE_STEPS = 6;

let font: Font | undefined;

const glyphOf = memoize((character: string): Glyph => {
  const glyph = font!.charToGlyph(character);
  return { advance: glyph.advanceWidth! / font!.unitsPerEm, outline: flatten(glyph.getPath(0, 0, 1).commands) };
});

/** Lays out text at `size` pixels per em, wrapped at spaces to `maxWidth`. It shrinks if one word is too wide. */
export async function layOutText(text: string, size: number, maxWidth: number): Promise<TextLayout> {
  font ??= await openFont();
  const widthOf = (line: string) => sumBy([...line], (each) => glyphOf(each).advance);
  const paragraphs = text
    .normalize()
    .trim()
    .split(/\r?\n/)
    .map((paragraph) => paragraph.trim().split(/\s+/));
  const em = Math.min(size, maxWidth / Math.max(...paragraphs.flat().map(widthOf)));
  const lines = paragraphs.flatMap(([first, ...words]) => {
    const filled = [first!];
    for (const word of words) {
      const longer = `${filled.at(-1)} ${word}`;
      if (widthOf(longer) * em <= maxWidth) filled[filled.length - 1] = longer;
      else filled.push(word);
    }
    return filled;
  });
  const width = Math.max(...lines.map(widthOf)) * em;
  const outlineAt = (left: number, top: number) =>
    lines.flatMap((line, row) => {
      const pen = [left + (width - widthOf(line) * em) / 2, top + (row * LINE_HEIGHT + BASELINE) * em];
      return [...line].map(glyphOf).flatMap(({ advance, outline }) => {
        const placed = outline.map((points) => points.map((value, at) => pen[at & 1]! + value * em));
        pen[0]! += advance * em;
        return placed;
      });
    });
  return { width, height: lines.length * LINE_HEIGHT * em, outlineAt };
}

/** Approximates a glyph's path by polygons. TrueType has only lines and quadratic curves. */
function flatten(commands: PathCommand[]): Polygon[] {
  const outline: number[][] = [];
  for (const command of commands) {
    if (command.type === "M") outline.push([]);
    const points = outline.at(-1)!;
    if (command.type === "Q") {
      const [x, y] = points.slice(-2) as [number, number];
      for (let step = 1; step < CURVE_STEPS; step++) {
        const t = step / CURVE_STEPS;
        const at = (from: number, via: number, to: number) => (1 - t) ** 2 * from + 2 * t * (1 - t) * via + t * t * to;
        points.push(at(x, command.x1, command.x), at(y, command.y1, command.y));
      }
    }
    if (command.type !== "Z") points.push(command.x, command.y);
  }
  return outline;
}
