import type { Shape } from "../../native/onnx-graph.ts";
import type { Layer } from "./layer.ts";

const PADDING = { explicit: 0, same: 1, valid: 2 };

/** Top, left, bottom and right: ONNX's order. */
type Pads = [number, number, number, number];

interface Window {
  attributes: { kernel_shape: number[]; strides: number[]; pads: Pads };
  /** The output's height and width. */
  size: [number, number];
}

export function readPads(layer: Layer): Pads {
  return ["t", "l", "b", "r"].map((side) => layer.whole(`pad_${side}`, 0, 0)) as Pads;
}

/** How a convolution or a pool slides `kernel`, a height and a width, over its input. */
export function readWindow(layer: Layer, [, , ...input]: Shape, kernel: number[]): Window {
  const strides = [layer.whole("stride_y", 1, 1), layer.whole("stride_x", 1, 1)];
  const mode = layer.oneOf("pad_mode", Object.values(PADDING), PADDING.explicit);
  const pads: Pads = mode === PADDING.explicit ? readPads(layer) : [0, 0, 0, 0];
  const size = input.map((length, axis) => {
    const [extent, stride] = [kernel[axis]!, strides[axis]!];
    if (mode === PADDING.same) {
      const total = Math.max(0, (Math.ceil(length / stride) - 1) * stride + extent - length);
      pads[axis] = Math.floor(total / 2);
      pads[axis + 2] = Math.ceil(total / 2);
    }
    return Math.floor((pads[axis]! + length + pads[axis + 2]! - extent) / stride) + 1;
  }) as Window["size"];
  if (size.some((length) => length < 1)) throw layer.refuse("has a window that is larger than its input");
  return { attributes: { kernel_shape: kernel, strides, pads }, size };
}
