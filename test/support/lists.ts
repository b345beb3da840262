import { join } from "node:path";
import { lookUp } from "../../src/databases/look-up.ts";
import { folderWith } from "./workspace.ts";

/** A .npy file. `descr` is NumPy's name for the type, such as `<f4`. */
export function npy(descr, shape, values, columnMajor = false) {
  const order = columnMajor ? "True" : "False";
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${shape.join(", ")}${shape[1] ? "" : ","}), }`;
  const start = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, "latin1");
  return Buffer.concat([start, new Uint8Array(values.buffer, values.byteOffset, values.byteLength)]);
}

/** Looks `hashes` up in a file with this content. */
export function lookUpIn(content, hashes, threshold, { list = {}, ...options } = {}) {
  return lookUp({
    list: { file: join(folderWith({ list: content }), "list"), label: "list", ...list },
    hasher: "mine",
    hashes,
    rule: { threshold },
    allowance: { entries: Number.POSITIVE_INFINITY, always: hashes.map(() => true) },
    attractors: 1e6,
    ids: true,
    threads: 1,
    ...options,
  });
}
