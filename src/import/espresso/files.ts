import { Ajv } from "ajv";
import * as Type from "typebox/type";
import type { Shape } from "../../native/onnx-graph.ts";
import { HashproofError } from "../../support/errors.ts";
import { count, oneLine } from "../../support/text.ts";
import { Cursor, damaged } from "../cursor.ts";
import { unwrap } from "../pbze.ts";

const LayerEntry = Type.Object({ type: Type.String(), name: Type.String(), bottom: Type.String(), top: Type.String() });

/** How Core ML turns 0..255 pixels into the input: pixel · scale + bias. */
const PixelTransform = Type.Partial(
  Type.Object({
    scale: Type.Number(),
    bias_r: Type.Number(),
    bias_g: Type.Number(),
    bias_b: Type.Number(),
    is_network_bgr: Type.Unknown(),
    center_mean: Type.Unknown(),
  }),
);

const Net = Type.Object({
  layers: Type.Array(LayerEntry, { minItems: 1 }),
  transform_params: Type.Optional(Type.Record(Type.String(), PixelTransform)),
});

const length = Type.Integer({ minimum: 1, maximum: 1 << 24 });
const Shapes = Type.Object({
  layer_shapes: Type.Record(Type.String(), Type.Object({ n: length, k: length, h: length, w: length })),
});

export type LayerEntry = Type.Static<typeof LayerEntry> & Record<string, unknown>;
export type PixelTransform = Type.Static<typeof PixelTransform>;

/** The three files of a compiled Core ML network. */
export interface Espresso {
  net: Type.Static<typeof Net>;
  shapes: Map<string, Shape>;
  blobs: Map<number, Buffer>;
}

/** A layer has only a few blobs. They are limited because an empty blob takes 16 bytes on disk, far more in memory. */
const MAX_BLOBS = 100_000;

const ajv = new Ajv({ strict: false });

export function parseNet(file: Buffer): Espresso["net"] {
  return parseJson(file, Net);
}

export function parseShapes(file: Buffer): Espresso["shapes"] {
  const entries = Object.entries(parseJson(file, Shapes).layer_shapes);
  return new Map(entries.map(([name, { n, k, h, w }]) => [name, [n, k, h, w]]));
}

/** The file holds a count, that many pairs of an id and a size, and then the blobs in the same order. */
export function parseWeights(file: Buffer): Espresso["blobs"] {
  const input = new Cursor(file);
  const table = new Cursor(input.take(16 * input.uint(8)));
  if (table.left > 16 * MAX_BLOBS)
    throw new HashproofError(`lists over ${count(MAX_BLOBS, "blob")}, which is the limit.`);
  const blobs = new Map<number, Buffer>();
  while (table.left > 0) {
    const id = table.uint(8);
    if (blobs.has(id)) throw damaged(`it lists blob ${id} twice`);
    blobs.set(id, input.take(table.uint(8)));
  }
  input.finish();
  return blobs;
}

function parseJson<Schema extends Type.TSchema>(file: Buffer, schema: Schema): Type.Static<Schema> {
  const text = new TextDecoder().decode(unwrap(file));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw damaged("it does not hold whole JSON, plain or wrapped as pbze");
  }
  if (ajv.validate(schema, value)) return value as Type.Static<Schema>;
  throw new HashproofError(
    `is not part of an Espresso model: ${oneLine(ajv.errorsText(ajv.errors, { dataVar: "$" }))}.`,
  );
}
