import * as Type from "typebox/type";
import { HashproofError } from "../../support/errors.ts";
import type { Output } from "./model.ts";

export const PoolingOptions = {
  pooling: Type.Optional(
    Type.Enum(["cls", "mean", "flatten"], {
      description: "Makes one vector of tokens or a feature map: the first token, their mean, or all the values.",
    }),
  ),
  features: Type.Optional(
    Type.Enum(["first", "last"], {
      description:
        "The axis that pooling keeps. By default `last` for tokens, and read from the shape of a square map.",
    }),
  ),
};

type PoolingOptions = Type.Static<Type.TObject<typeof PoolingOptions>>;

/** `square` says whether the model's input image was square. */
export function pool({ values, shape }: Output, { pooling, features }: PoolingOptions, square: boolean): Float32Array {
  if (pooling === "flatten" || shape.filter((length) => length > 1).length <= 1) return values;
  const ask = (what: string) =>
    new HashproofError(`the model gives [${shape.join(", ")}] for an image, so set ${what}.`);
  if (!pooling) throw ask("`pooling` to cls, mean or flatten");
  if (pooling === "cls" && shape.length > 2) throw ask("`pooling` to mean or flatten: a feature map has no CLS token");
  const axis = features ?? featureAxis(shape, square);
  if (!axis) throw ask("`features` to first or last: the axis that pooling keeps");

  const dimensions = axis === "first" ? shape[0]! : shape.at(-1)!;
  const places = values.length / dimensions;
  const [featureStep, placeStep] = axis === "first" ? [places, 1] : [1, dimensions];
  const pooled = pooling === "cls" ? 1 : places;
  return new Float32Array(dimensions).map((_, feature) => {
    let sum = 0;
    for (let place = 0; place < pooled; place++) sum += values[feature * featureStep + place * placeStep]!;
    return sum / pooled;
  });
}

function featureAxis(shape: readonly number[], square: boolean): "first" | "last" | undefined {
  if (shape.length === 2) return "last";
  const [a, b, c] = shape;
  if (!square || shape.length > 3 || a === c) return undefined;
  return b === c ? "first" : a === b ? "last" : undefined;
}
