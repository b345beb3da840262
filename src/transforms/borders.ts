// Finds the plain borders of an image. A border is a pair of bars of one colour on opposite sides, of which at least
// one ends in a straight edge. A clear sky or a studio backdrop is plain too, but fails one of those conditions.
import { clamp, range } from "es-toolkit";
import type { Box } from "../kernels/raster.ts";
import type { Image } from "../media/image.ts";

/** The pixels read from each row or column. More would change a line's mean by too little to matter. */
const SAMPLES = 256;

/** JPEG's ringing and colour bleed reach across one block, which has this many lines at 4:2:0. */
const RINGING = 16;

/** Scaling spreads an edge over up to this many lines on either side. */
const BLUR = 2;

/** One side of a box. A line is a row or column parallel to it, counted inwards from 0. */
interface Side {
  /** The byte offsets of the sampled pixels of line 0. */
  samples: number[];
  /** Added to a sample's offset for each line inwards. */
  inwards: number;
}

interface Bar {
  /** The number of lines up to the bar's edge, or of plain lines if it has no edge. */
  depth: number;
  /** How much further from the bar's colour the lines past its edge are, or 0 if it has no edge. */
  contrast: number;
}

function sidesOf(image: Image, box: Box, axis: "rows" | "columns"): [Side, Side] {
  const row = 3 * image.width;
  const [along, length, inwards, lines] =
    axis === "rows" ? [3, box.width, row, box.height] : [row, box.height, 3, box.width];
  const count = Math.min(SAMPLES, length);
  const corner = box.top * row + 3 * box.left;
  const samples = range(count).map((index) => corner + along * Math.floor(((index + 0.5) * length) / count));
  return [
    { samples, inwards },
    { samples: samples.map((at) => at + inwards * (lines - 1)), inwards: -inwards },
  ];
}

function meanColour({ data }: Image, sides: Side[], line: number): number[] {
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (const { samples, inwards } of sides) for (const at of samples) sum += data[at + line * inwards + channel]!;
    return Math.round(sum / (sides.length * sides[0]!.samples.length));
  });
}

/** The mean difference between a line's samples and a colour, from 0 to 255. */
function distance({ data }: Image, { samples, inwards }: Side, line: number, colour: number[]): number {
  const [red, green, blue] = colour as [number, number, number];
  let sum = 0;
  for (const sample of samples) {
    const at = sample + line * inwards;
    sum += Math.abs(data[at]! - red) + Math.abs(data[at + 1]! - green) + Math.abs(data[at + 2]! - blue);
  }
  return sum / (3 * samples.length);
}

/** The share of a line's samples that are not of a colour. */
function coverage(image: Image, { samples, inwards }: Side, line: number, colour: number[], tolerance: number): number {
  const differs = (sample: number) => distance(image, { samples: [sample], inwards }, line, colour) > tolerance;
  return samples.filter(differs).length / samples.length;
}

/** Measures the bar that starts at line `first`, given each line's distance from the bar's colour. */
function barOf(distanceAt: (line: number) => number, first: number, lines: number, tolerance: number): Bar {
  const known: number[] = [];
  const at = (wanted: number) => {
    const line = clamp(wanted, first, lines - 1);
    known[line] ??= distanceAt(line);
    return known[line];
  };
  let plain = first;
  while (plain < lines && at(plain) <= tolerance) plain++;

  // The edge is the steepest step from lines that are plain, or whose ringing is small beside that step.
  let [edge, steepest] = [first, 0];
  for (let line = first + 1; line < Math.min(lines, plain + RINGING); line++) {
    const step = at(line) - at(line - 1);
    if (step > steepest && at(line - BLUR) <= Math.max(tolerance, step / 2)) [edge, steepest] = [line, step];
  }
  const [before, after] = [at(edge - BLUR), at(edge + BLUR - 1)];
  const isEdge = edge > first && after - before > tolerance && after > 3 * before;
  return isEdge ? { depth: edge, contrast: after - before } : { depth: plain, contrast: 0 };
}

/** How deep to cut two opposite bars, or nothing if they are not a border. */
function depthsOf(near: Bar, far: Bar, tolerance: number): [number, number] | undefined {
  const isClear = (bar: Bar) => bar.contrast > 2 * tolerance;
  if (isClear(near) || isClear(far)) {
    // Where the picture has the bar's own colour, no clear edge shows. Bars are nearly always of equal depth.
    const shallower = Math.min(near.depth, far.depth);
    return [isClear(near) ? near.depth : shallower, isClear(far) ? far.depth : shallower];
  }
  // The rounded top of an object on a backdrop also gives a faint edge, but seldom two at the same depth.
  const agree = near.contrast > 0 && far.contrast > 0 && Math.abs(near.depth - far.depth) <= 1;
  return agree ? [near.depth, far.depth] : undefined;
}

/**
 * Tells a picture from an object on a backdrop, by the coverage of the lines at its two ends and in its middle. A
 * picture fills most of a line from its very edge or, inside a wide border, is equally wide in all three.
 */
function isPicture(ends: [number, number], middle: number): boolean {
  return Math.max(...ends) >= 0.6 || Math.min(...ends) > 0.9 * Math.max(...ends, middle);
}

/** The depths of the outermost pair of bars on one axis, if there is one. */
function barsOn(image: Image, box: Box, axis: "rows" | "columns", tolerance: number): [number, number] | undefined {
  const sides = sidesOf(image, box, axis);
  const lines = axis === "rows" ? box.height : box.width;
  // The first lines of an inner frame may be blended with the bar that was around it.
  for (const first of lines < (axis === "rows" ? image.height : image.width) ? [0, BLUR] : [0]) {
    if (lines <= 2 * first) continue;
    const colour = meanColour(image, sides, first);
    if (sides.some((side) => distance(image, side, first, colour) > tolerance)) continue;
    const [near, far] = sides.map((side) =>
      barOf((line) => distance(image, side, line, colour), first, lines, tolerance),
    ) as [Bar, Bar];
    const depths = depthsOf(near, far, tolerance);
    if (!depths || depths[0] + depths[1] >= lines) continue;
    const inside = lines - depths[0] - depths[1];
    const coverageAt = (side: 0 | 1, past: number) =>
      coverage(image, sides[side], depths[side] + Math.min(past, inside - 1), colour, tolerance);
    if (isPicture([coverageAt(0, 1), coverageAt(1, 1)], coverageAt(0, inside >> 1))) return depths;
  }
  return undefined;
}

/** The part of an image inside all its borders. It is never empty. `tolerance` is from 0 to 255. */
export function insideBorders(image: Image, tolerance: number): Box {
  let box: Box = { left: 0, top: 0, width: image.width, height: image.height };
  for (;;) {
    const [top, bottom] = barsOn(image, box, "rows", tolerance) ?? [0, 0];
    box = { ...box, top: box.top + top, height: box.height - top - bottom };
    const [left, right] = barsOn(image, box, "columns", tolerance) ?? [0, 0];
    box = { ...box, left: box.left + left, width: box.width - left - right };
    if (top + bottom + left + right === 0) return box;
  }
}
