import { PbfWriter } from "pbf";

const TYPES = { float32: 1, uint8: 2, int32: 6, int64: 7, bool: 9, float16: 10 };

/** A protobuf message from [field, value] pairs, in which a list is a message. */
function message(fields) {
  const writer = new PbfWriter();
  for (const [field, value] of fields) {
    if (typeof value === "number") writer.writeVarintField(field, value);
    else writer.writeBytesField(field, Array.isArray(value) ? message(value) : Buffer.from(value));
  }
  return Buffer.from(writer.finish());
}

function value(name, type, shape) {
  const dimensions = shape?.map((length) => [1, [[typeof length === "number" ? 1 : 2, length]]]);
  return [
    [1, name],
    [2, [[1, [[1, TYPES[type]], ...(shape ? [[2, dimensions]] : [])]]]],
  ];
}

/**
 * An ONNX model that hands back its input, so that a test sees the tensor. `reshape` gives the output another shape,
 * and `weights` names a file of one float32 that is added to it.
 */
export function echoModel(shape, { type = "float32", reshape, weights } = {}) {
  const node = (operator, ...inputs) => [1, [...inputs.map((name) => [1, name]), [2, "out"], [4, operator]]];
  const constant = (kind, length, ...content) => [5, [[1, length], [2, TYPES[kind]], [8, "constant"], ...content]];
  let body = [node("Identity", "in")];
  if (reshape) {
    body = [
      node("Reshape", "in", "constant"),
      constant("int64", reshape.length, [9, BigInt64Array.from(reshape, BigInt).buffer]),
    ];
  } else if (weights) {
    body = [
      node("Add", "in", "constant"),
      constant(
        "float32",
        1,
        [
          13,
          [
            [1, "location"],
            [2, weights],
          ],
        ],
        [14, 1],
      ),
    ];
  }
  return message([
    [1, 8],
    [8, [[2, 17]]],
    [7, [...body, [2, "echo"], [11, value("in", type, shape)], [12, value("out", type)]]],
  ]);
}

/**
 * An ONNX model from its parts. `inputs` maps a name to a type and a shape. A node is its output, its operator, its
 * inputs, and any attributes: each an integer, or a branch as `{ nodes, outputs }`. All outputs are float32.
 */
export function graphModel(inputs, nodes, outputs) {
  const attribute = ([name, given]) => [
    5,
    [
      [1, name],
      ...(typeof given === "number"
        ? [
            [3, given],
            [20, 2],
          ]
        : [
            [6, graph(given)],
            [20, 5],
          ]),
    ],
  ];
  const node = ([output, operator, operands, attributes = {}]) => [
    1,
    [...operands.map((name) => [1, name]), [2, output], [4, operator], ...Object.entries(attributes).map(attribute)],
  ];
  const graph = ({ inputs = {}, nodes, outputs }) => [
    ...nodes.map(node),
    [2, "graph"],
    ...Object.entries(inputs).map(([name, stated]) => [11, value(name, ...stated)]),
    ...outputs.map((name) => [12, value(name, "float32")]),
  ];
  return message([
    [1, 8],
    [8, [[2, 17]]],
    [7, graph({ inputs, nodes, outputs })],
  ]);
}
