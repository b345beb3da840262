import { PbfWriter } from "pbf";
import { HashproofError } from "../support/errors.ts";

/** Batch, channels, height and width. */
export type Shape = [number, number, number, number];

export interface Value {
  name: string;
  shape: Shape;
}

/** An input or output of a graph. A string is the name of an axis of dynamic length. */
interface Port {
  name: string;
  shape: (number | string)[];
}

/** A plain number is an integer attribute; a float is written as `{ float }`. */
type Attribute = number | number[] | { float: number };

/** A protobuf message by field number. A list repeats its field. */
interface Message {
  [field: number]: Field | Field[];
}
type Field = number | string | Uint8Array | { float: number } | Message;

// Field numbers and enumerations are those of onnx.proto.
const ELEMENT = { float32: 1, int64: 7, float16: 10 };
const ATTRIBUTE = { float: 1, int: 2, ints: 7 };
const IR_VERSION = 7;
const OPSET = 13;

/** Layers can share a blob, so the files' size does not limit the model's size. NeuralHash needs 7 MiB. */
export const MAX_WEIGHTS_MIB = 256;

/** Builds an ONNX graph. The methods that add a value return its name. */
export class Graph {
  #nodes: Message[] = [];
  #constants: Message[] = [];
  #bytes = 0;
  #maxMib: number;

  constructor(maxMib = MAX_WEIGHTS_MIB) {
    this.#maxMib = maxMib;
  }

  node(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}, name?: string): string {
    const output = name ?? `${operator}_${this.#nodes.length}`;
    this.#nodes.push({ 1: inputs, 2: output, 4: operator, 5: Object.entries(attributes).map(attributeMessage) });
    return output;
  }

  /** A float16 constant gets a Cast to float32, which is exact and which ONNX Runtime folds away at load time. */
  constant(element: keyof typeof ELEMENT, dimensions: number[], data: ArrayBufferView): string {
    this.#bytes += data.byteLength;
    if (this.#bytes > this.#maxMib << 20) {
      throw new HashproofError(`has over ${this.#maxMib} MiB of weights, which is the limit.`);
    }
    const name = `constant_${this.#constants.length}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.#constants.push({ 1: dimensions, 2: ELEMENT[element], 8: name, 9: bytes });
    return element === "float16" ? this.node("Cast", [name], { to: ELEMENT.float32 }) : name;
  }

  scalar(value: number): string {
    return this.constant("float32", [], Float32Array.of(value));
  }

  integers(values: number[]): string {
    return this.constant("int64", [values.length], BigInt64Array.from(values, BigInt));
  }

  /** Returns the bytes of the ONNX file. */
  encode(name: string, inputs: Port[], outputs: Port[]): Uint8Array {
    const graph = {
      1: this.#nodes,
      2: name,
      5: this.#constants,
      11: inputs.map(valueInfo),
      12: outputs.map(valueInfo),
    };
    const writer = new PbfWriter();
    writeFields({ 1: IR_VERSION, 2: "hashproof", 7: graph, 8: { 2: OPSET } }, writer);
    return writer.finish();
  }
}

function attributeMessage([name, value]: [string, Attribute]): Message {
  if (typeof value === "number") return { 1: name, 3: value, 20: ATTRIBUTE.int };
  return Array.isArray(value) ? { 1: name, 8: value, 20: ATTRIBUTE.ints } : { 1: name, 2: value, 20: ATTRIBUTE.float };
}

function valueInfo({ name, shape }: Port): Message {
  const tensor = {
    1: ELEMENT.float32,
    2: { 1: shape.map((length): Message => (typeof length === "string" ? { 2: length } : { 1: length })) },
  };
  return { 1: name, 2: { 1: tensor } };
}

function writeFields(message: Message, writer: PbfWriter): void {
  for (const [key, values] of Object.entries(message)) {
    const field = Number(key);
    for (const value of [values].flat() as Field[]) {
      if (typeof value === "number") writer.writeVarintField(field, value);
      else if (typeof value === "string") writer.writeStringField(field, value);
      else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
      else if ("float" in value) writer.writeFloatField(field, value.float);
      else writer.writeMessage(field, writeFields, value);
    }
  }
}
