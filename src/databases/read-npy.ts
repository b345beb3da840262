// Reads a NumPy matrix block by block. The format: https://numpy.org/doc/stable/reference/generated/numpy.lib.format.html

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { getFloat16 } from "@petamoriken/float16";
import { allocate, kernels, scoped } from "../kernels/memory.ts";
import { packBits } from "../metrics/hamming.ts";
import { asName, message } from "../support/message.ts";
import { readStart } from "../support/paths.ts";
import { count } from "../support/text.ts";
import { type Block, writeHex } from "./block.ts";
import { type EntryFormat, ListError, type ListFile } from "./list.ts";

const MAGIC = "\x93NUMPY";

interface Matrix {
  /** NumPy's kind of value, such as `f` for floats. */
  kind: string;
  valueBytes: number;
  littleEndian: boolean;
  rows: number;
  columns: number;
  columnMajor: boolean;
  start: number;
}

/** Writes one row of the file into the block. Returns what is wrong with the row, if anything is. */
type Convert = (row: Buffer, at: number) => string | undefined;

export const isNpy = (file: string) => readStart(file, MAGIC.length).toString("latin1") === MAGIC;

export function* readNpy(list: ListFile, format: EntryFormat, block: Block): Generator<number> {
  const descriptor = openSync(list.file, "r");
  try {
    const matrix = readHeader(list, descriptor);
    const { kind, valueBytes, columns, rows } = matrix;
    const convert = converterFor(list, matrix, format, block.bytes);
    const rowBytes = columns * valueBytes;
    const isStoredAsIs =
      rowBytes === block.stride &&
      (kind === "f" ? valueBytes === 4 && matrix.littleEndian : columns * 8 === format.length && valueBytes === 1);
    const raw = isStoredAsIs ? block.bytes : Buffer.alloc(Math.min(rows, block.capacity) * rowBytes);
    for (let first = 0; first < rows; first += block.capacity) {
      const taken = Math.min(block.capacity, rows - first);
      readRows(descriptor, matrix, first, taken, raw);
      for (let at = 0; at < taken && !isStoredAsIs; at++) {
        const fault = convert(raw.subarray(at * rowBytes, (at + 1) * rowBytes), at * block.stride);
        if (fault) throw new ListError(list, fault, first + at + 1);
      }
      const invalid = format.kind === "embedding" ? firstNotFinite(block, taken) : -1;
      if (invalid >= 0) throw new ListError(list, "the embedding holds NaN or infinity.", first + invalid + 1);
      yield taken;
    }
  } finally {
    closeSync(descriptor);
  }
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
}

function readHeader(list: ListFile, descriptor: number): Matrix {
  const bytes = readAt(descriptor, 0, 1 << 16);
  const lengthBytes = bytes[6] === 1 ? 2 : 4;
  const start = 8 + lengthBytes + (bytes.length < 12 ? 0 : bytes.readUIntLE(8, lengthBytes));
  const header = bytes.toString("latin1", 0, start);
  const [, order, kind, size] = header.match(/'descr': *'([<>|])([biuf])([1248])'/) ?? [];
  const shape = header.match(/'shape': *\((\d+),(?: *(\d+))?\)/);
  if (!kind || !shape) throw new ListError(list, "must hold a matrix of numbers, with one hash in each row.");
  const [valueBytes, rows, columns] = [Number(size), Number(shape[1]), Number(shape[2] ?? 1)];
  if (fstatSync(descriptor).size < start + rows * columns * valueBytes) throw new ListError(list, "is cut short.");
  const columnMajor = /'fortran_order': *True/.test(header);
  return { kind, valueBytes, littleEndian: order !== ">", rows, columns, columnMajor, start };
}

function readRows(descriptor: number, matrix: Matrix, first: number, taken: number, into: Buffer): void {
  const { valueBytes, rows, columns, start } = matrix;
  const rowBytes = columns * valueBytes;
  if (!matrix.columnMajor) return void readSync(descriptor, into, 0, taken * rowBytes, start + first * rowBytes);
  for (let column = 0; column < columns; column++) {
    const bytes = readAt(descriptor, start + (column * rows + first) * valueBytes, taken * valueBytes);
    for (let row = 0; row < taken; row++) {
      for (let at = 0; at < valueBytes; at++)
        into[row * rowBytes + column * valueBytes + at] = bytes[row * valueBytes + at]!;
    }
  }
}

function converterFor(list: ListFile, matrix: Matrix, format: EntryFormat, target: Buffer): Convert {
  const { kind, valueBytes, columns, littleEndian } = matrix;
  const { hasher, length } = format;
  const packedBytes = Math.ceil(length / 8);
  if (format.kind === "embedding" && kind === "f" && columns === length) {
    return (row, at) => {
      const from = new DataView(row.buffer, row.byteOffset);
      const to = new Float32Array(target.buffer, target.byteOffset + at, length);
      for (let column = 0; column < length; column++) {
        if (valueBytes === 2) to[column] = getFloat16(from, column * 2, littleEndian);
        else if (valueBytes === 4) to[column] = from.getFloat32(column * 4, littleEndian);
        else to[column] = from.getFloat64(column * 8, littleEndian);
      }
      return undefined;
    };
  }
  if (format.kind === "bits" && kind !== "f" && columns === length) {
    const lowByte = littleEndian ? 0 : valueBytes - 1;
    return (row, at) => {
      if (row.some((byte, index) => byte > Number(index % valueBytes === lowByte))) return "a bit must be 0 or 1.";
      return void writeHex(target, at, packBits(length, (bit) => row[bit * valueBytes + lowByte] === 1).hex);
    };
  }
  if (format.kind === "bits" && "iu".includes(kind) && columns * valueBytes === packedBytes) {
    // numpy.packbits pads the last byte, and hex the first.
    const padding = packedBytes * 8 - length;
    const indexOf = (byte: number) => (littleEndian ? byte ^ (valueBytes - 1) : byte);
    return (row, at) => {
      if (row[indexOf(packedBytes - 1)]! & ((1 << padding) - 1)) return `the hash has more than ${length} bits.`;
      for (let byte = 0, before = 0; byte < packedBytes; before = row[indexOf(byte++)]!)
        target[at + byte] = ((before << 8) | row[indexOf(byte)]!) >> padding;
      return undefined;
    };
  }
  const type = { b: "bool", i: "int", u: "uint", f: "float" }[kind] + (kind === "b" ? "" : `${valueBytes * 8}`);
  const wanted =
    format.kind === "bits"
      ? `hashes of ${length} bits. Save rows of ${count(packedBytes, "uint8 value")}, as numpy.packbits gives them`
      : `embeddings of ${count(length, "float")}`;
  throw new ListError(
    list,
    message`has rows of ${count(columns, `${type} value`)}, but ${asName(hasher)} gives ${wanted}.`,
  );
}

function firstNotFinite({ bytes, stride }: Block, taken: number): number {
  return scoped(() => {
    const sums = allocate(Float32Array, taken);
    kernels().sumSquares(bytes.byteOffset, taken, stride, sums.byteOffset);
    return sums.findIndex((sum) => !Number.isFinite(sum));
  });
}
