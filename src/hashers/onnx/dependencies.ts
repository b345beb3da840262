// Which inputs each output of a model is computed from, read from its graph.
import { readFile } from "node:fs/promises";
import { attempt } from "es-toolkit";
import { PbfReader } from "pbf";

/** The fields of onnx.proto's messages that lead to the name of a value that a node reads or writes. */
const NAME_FIELDS: Record<string, Record<number, string>> = {
  model: { 7: "graph" },
  graph: { 1: "node" },
  node: { 1: "read", 2: "write", 5: "attribute" },
  // The body of an If or a Loop may use any value of the enclosing graph, without listing it among the node's inputs.
  attribute: { 6: "body", 11: "body" },
  body: { 1: "bodyNode", 12: "bodyOutput" },
  bodyNode: { 1: "read", 5: "attribute" },
  bodyOutput: { 1: "read" },
};

/** For each value that a node writes, the values that the node reads. Undefined if the file is not ONNX's protobuf. */
async function operandsIn(model: string): Promise<Map<string, string[]> | undefined> {
  const operands = new Map<string, string[]>();
  const reader = new PbfReader(await readFile(model));
  let reads: string[] = [];
  const visit = (field: number, message: string): void => {
    const inner = NAME_FIELDS[message]![field];
    if (inner === "node") reads = [];
    if (inner === "read") reads.push(reader.readString());
    else if (inner === "write") operands.set(reader.readString(), reads);
    else if (inner) reader.readMessage(visit, inner);
  };
  const [notProtobuf] = attempt(() => reader.readFields(visit, "model"));
  // An empty name stands for an optional value that is left out.
  operands.delete("");
  return notProtobuf || operands.size === 0 ? undefined : operands;
}

/** The inputs that each output depends on. Undefined for a file in ONNX Runtime's own format. */
export async function dependenciesOf(
  model: string,
  inputs: readonly string[],
  outputs: readonly string[],
): Promise<Map<string, string[]> | undefined> {
  const operands = await operandsIn(model);
  if (!operands) return undefined;
  const inputsOf = (output: string) => {
    const reached = new Set([output]);
    for (const value of reached) for (const operand of operands.get(value) ?? []) reached.add(operand);
    return inputs.filter((input) => reached.has(input));
  };
  return new Map(outputs.map((output) => [output, inputsOf(output)]));
}
