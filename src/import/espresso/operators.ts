import type { Graph, Shape, Value } from "../../native/onnx-graph.ts";
import type { Layer } from "./layer.ts";
import { readPads, readWindow } from "./window.ts";

interface LayerContext {
  graph: Graph;
  layer: Layer;
  /** The layer's input. */
  x: Value;
  /** Returns the layer's second input. A layer that has one is refused if its operator does not call this. */
  second(): Value;
  /** The output's shape, as the shape file gives it. */
  stated: Shape | undefined;
}

export const sizeOf = (dimensions: number[]) => dimensions.reduce((size, length) => size * length, 1);

function convolution(context: LayerContext): Value {
  const { graph, layer, x } = context;
  const [outputs, group] = [layer.whole("C", 1), layer.whole("n_groups", 1, 1)];
  const inputs = layer.oneOf("K", [x.shape[1]]);
  if (inputs % group || outputs % group) throw layer.refuse(`cannot split its channels into ${group} groups`);
  for (const key of ["n_parallel", "dilation_x", "dilation_y"]) layer.oneOf(key, [1], 1);
  const kernel = [layer.whole("Ny", 1), layer.whole("Nx", 1)];
  const { attributes, size } = readWindow(layer, x.shape, kernel);
  const parameters = weightsAndBiases(context, [outputs, inputs / group, ...kernel]);
  const sum = graph.node("Conv", [x.name, ...parameters], { ...attributes, group });
  return { name: withOptionalRelu(context, "fused_relu", sum), shape: [1, outputs, ...size] };
}

function innerProduct(context: LayerContext): Value {
  const { graph, layer, x, stated } = context;
  const [outputs, inputs] = [layer.whole("nC", 1), layer.oneOf("nB", [sizeOf(x.shape)])];
  // When the whole input is one vector, `nd_mode` changes only the axis along which the output lies.
  layer.ignore("nd_mode");
  const shape: Shape = stated?.includes(outputs) && sizeOf(stated) === outputs ? stated : [1, outputs, 1, 1];
  const parameters = weightsAndBiases(context, [outputs, inputs]);
  const sum = graph.node("Gemm", [graph.node("Flatten", [x.name]), ...parameters], { transB: 1 });
  return { name: graph.node("Reshape", [withOptionalRelu(context, "has_relu", sum), graph.integers(shape)]), shape };
}

function weightsAndBiases({ graph, layer }: LayerContext, dimensions: number[]): string[] {
  const weights = layer.has("blob_weights_f16")
    ? graph.constant("float16", dimensions, layer.blob("blob_weights_f16", 2 * sizeOf(dimensions)))
    : graph.constant("float32", dimensions, layer.blob("blob_weights", 4 * sizeOf(dimensions)));
  if (layer.oneOf("has_biases", [0, 1], layer.has("blob_biases") ? 1 : 0) === 0) return [weights];
  const outputs = dimensions[0]!;
  return [weights, graph.constant("float32", [outputs], layer.blob("blob_biases", 4 * outputs))];
}

function withOptionalRelu({ graph, layer }: LayerContext, key: string, name: string): string {
  return layer.flag(key) ? graph.node("Relu", [name]) : name;
}

/** Supports only instance normalisation, which takes the mean and variance from its input, not from the blob. */
function batchnorm({ graph, layer, x }: LayerContext): Value {
  layer.oneOf("training_instancenorm", [1]);
  layer.ignore("training", "training_momentum");
  const channels = layer.oneOf("C", [x.shape[1]]);
  // Each channel has a gamma, a beta, a mean and a variance in turn.
  const blob = layer.blob("blob_batchnorm_params", 16 * channels);
  const parameters = [0, 4].map((offset) => {
    const values = new Float32Array(channels).map((_, channel) => blob.readFloatLE(16 * channel + offset));
    return graph.constant("float32", [channels], values);
  });
  const epsilon = { float: layer.number("training_eps") };
  return { ...x, name: graph.node("InstanceNormalization", [x.name, ...parameters], { epsilon }) };
}

const OPERATION = { add: 0, multiply: 1, addAlpha: 2, multiplyAlpha: 3, atLeastAlpha: 25, clamp: 119 };

function elementwise(context: LayerContext): Value {
  const { graph, layer, x } = context;
  const operation = layer.oneOf("operation", Object.values(OPERATION));
  // `nd_mode` permits broadcasting, which is inferred from the shapes anyway.
  layer.ignore("nd_mode");
  const apply = (operator: string, operands: string[], shape = x.shape): Value => ({
    name: withOptionalRelu(context, "fused_relu", graph.node(operator, [x.name, ...operands])),
    shape,
  });
  const scalar = (key: string) => graph.scalar(layer.number(key));
  if (operation === OPERATION.addAlpha) return apply("Add", [scalar("alpha")]);
  if (operation === OPERATION.multiplyAlpha) return apply("Mul", [scalar("alpha")]);
  if (operation === OPERATION.atLeastAlpha) return apply("Max", [scalar("alpha")]);
  if (operation === OPERATION.clamp) return apply("Clip", [scalar("alpha"), scalar("beta")]);
  layer.oneOf("alpha", [1], 1);
  const y = context.second();
  const shape = x.shape.map((length, axis) => {
    const other = y.shape[axis]!;
    if (length === other || length === 1 || other === 1) return Math.max(length, other);
    throw layer.refuse(`cannot combine [${x.shape.join(", ")}] with [${y.shape.join(", ")}]`);
  }) as Shape;
  return apply(operation === OPERATION.add ? "Add" : "Mul", [y.name], shape);
}

function pool({ graph, layer, x }: LayerContext): Value {
  const operator = layer.flag("avg_or_max") ? "MaxPool" : "AveragePool";
  const countsPadding = !layer.flag("average_count_exclude_padding");
  // `top_shape_style` sets how the output's size is rounded, and that size is checked against the shape file.
  layer.ignore("top_shape_style");
  if (layer.flag("is_global")) {
    layer.ignore("size_x", "size_y", "stride_x", "stride_y", "pad_mode");
    return { name: graph.node(`Global${operator}`, [x.name]), shape: [1, x.shape[1], 1, 1] };
  }
  const { attributes, size } = readWindow(layer, x.shape, [layer.whole("size_y", 1), layer.whole("size_x", 1)]);
  const average = operator === "AveragePool" && { count_include_pad: Number(countsPadding) };
  return { name: graph.node(operator, [x.name], { ...attributes, ...average }), shape: [1, x.shape[1], ...size] };
}

const ACTIVATION = { relu: 0, linear: 6 };

function activation({ graph, layer, x }: LayerContext): Value {
  const mode = layer.oneOf("mode", Object.values(ACTIVATION));
  if (mode === ACTIVATION.relu) return { ...x, name: graph.node("Relu", [x.name]) };
  const scaled = graph.node("Mul", [x.name, graph.scalar(layer.number("alpha"))]);
  return { ...x, name: graph.node("Add", [scaled, graph.scalar(layer.number("beta", 0))]) };
}

function padding({ graph, layer, x }: LayerContext): Value {
  const [top, left, bottom, right] = readPads(layer);
  const [, channels, height, width] = x.shape;
  return {
    name: graph.node("Pad", [x.name, graph.integers([0, 0, top, left, 0, 0, bottom, right])]),
    shape: [1, channels, top + height + bottom, left + width + right],
  };
}

function softmax({ graph, layer, x }: LayerContext): Value {
  // Here `C` is an axis, not a count: 2 stands for the channels.
  layer.oneOf("C", [2]);
  return { ...x, name: graph.node("Softmax", [x.name], { axis: 1 }) };
}

/** Supports only a reshape that keeps the shape, so the axis order that `mode` selects makes no difference. */
function reshape({ layer, x }: LayerContext): Value {
  for (const [axis, name] of ["k", "h", "w"].entries()) layer.oneOf(`dst_${name}`, [x.shape[axis + 1]!]);
  for (const key of ["mode", "dst_n", "dst_seq"]) layer.flag(key);
  return x;
}

export const operators: ReadonlyMap<string, (context: LayerContext) => Value> = new Map(
  Object.entries({
    activation,
    batchnorm,
    convolution,
    elementwise,
    general_padding: padding,
    inner_product: innerProduct,
    pool,
    reshape,
    softmax,
  }),
);
