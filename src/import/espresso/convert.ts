import { Graph, type Shape, type Value } from "../../native/onnx-graph.ts";
import { HashproofError } from "../../support/errors.ts";
import { quote, someNames } from "../../support/text.ts";
import type { Espresso, PixelTransform } from "./files.ts";
import { Layer } from "./layer.ts";
import { operators } from "./operators.ts";

interface Converted {
  onnx: Uint8Array;
  input: Shape;
  output: Shape;
  /** What Core ML does to the pixels first. It is not part of the ONNX model. */
  pixels: PixelTransform | undefined;
}

/** Converts a network with one input and one output to ONNX. Any unknown layer type or setting is an error. */
export function convert({ net, shapes, blobs }: Espresso): Converted {
  const source = net.layers[0]!.bottom.split(",")[0]!;
  const shape = shapes.get(source);
  if (shape?.[0] !== 1) {
    throw new HashproofError(
      `cannot be converted: the shape file does not give its input ${quote(source)} as one image.`,
    );
  }
  const graph = new Graph();
  const input = { name: "image", shape };
  // A layer's output may have the same name as its input, so the ONNX graph uses its own names.
  const values = new Map<string, Value>([[source, input]]);
  const unread = new Set<string>();

  for (const entry of net.layers) {
    const layer = new Layer(entry, blobs);
    const operator = operators.get(entry.type);
    if (!operator) throw layer.refuse(`is of none of the known types: ${[...operators.keys()].join(", ")}`);
    const bottoms = entry.bottom.split(",");
    const take = () => {
      const name = bottoms.shift();
      if (name === undefined) throw layer.refuse("has too few inputs");
      const value = values.get(name);
      if (!value) throw layer.refuse(`reads ${quote(name)}, which no earlier layer makes`);
      unread.delete(name);
      return value;
    };
    const stated = shapes.get(entry.top);
    const result = operator({ graph, layer, x: take(), second: take, stated });
    if (bottoms.length > 0) throw layer.refuse("has too many inputs");
    layer.assertAllKeysRead();
    if (String(stated) !== String(result.shape)) {
      const found = stated ? `[${stated.join(", ")}]` : "no shape for it";
      throw layer.refuse(`makes [${result.shape.join(", ")}], but the shape file has ${found}`);
    }
    values.set(entry.top, result);
    unread.add(entry.top);
  }

  if (unread.size > 1)
    throw new HashproofError(`cannot be converted: it has several outputs, ${someNames([...unread])}.`);
  const last = values.get(net.layers.at(-1)!.top)!;
  const output = { ...last, name: graph.node("Identity", [last.name], {}, "embedding") };
  return {
    onnx: graph.encode("espresso", [input], [output]),
    input: shape,
    output: last.shape,
    pixels: net.transform_params?.[source],
  };
}
