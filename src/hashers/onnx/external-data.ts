import { readFile } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { attempt } from "es-toolkit";
import { PbfReader } from "pbf";
import { HashproofError } from "../../support/errors.ts";
import { quote } from "../../support/text.ts";

/** The fields of onnx.proto's messages that can lead to a tensor, by their numbers. */
const TENSOR_FIELDS: Record<string, Record<number, string>> = {
  model: { 7: "graph", 25: "function" },
  function: { 7: "node", 11: "attribute" },
  graph: { 1: "node", 5: "tensor", 15: "sparse" },
  node: { 5: "attribute" },
  attribute: { 5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse", 23: "sparse" },
  sparse: { 1: "tensor", 2: "tensor" },
  tensor: { 13: "entry" },
};

/** The files that hold a model's weights, relative to its folder. */
export async function externalDataOf(model: string): Promise<string[]> {
  const locations = new Set<string>();
  const reader = new PbfReader(await readFile(model));
  const visit = (field: number, message: string): void => {
    const inner = TENSOR_FIELDS[message]![field];
    if (inner === "entry") {
      const [, key, value] = reader.readMessage<string[]>((at, texts) => (texts[at] = reader.readString()), []);
      if (key === "location" && value) locations.add(value);
    } else if (inner) reader.readMessage(visit, inner);
  };
  const [notProtobuf] = attempt(() => reader.readFields(visit, "model"));
  // It is then ONNX Runtime's own format, which has no such files, or something that ONNX Runtime will refuse.
  if (notProtobuf) return [];
  const outside = [...locations].find((path) => isAbsolute(path) || path.split(/[\\/]/).includes(".."));
  if (outside) throw new HashproofError(`the model names weights outside its own folder: ${quote(outside)}.`);
  return [...locations].sort();
}
