import * as Type from "typebox/type";
import { FILTERS } from "../../kernels/filters.ts";
import { mapping, oneOrMany } from "../../support/schema.ts";
import { pillow } from "../options.ts";

export const MAX_SIDE = 4096;

const sides = (description: string) =>
  Type.Optional(
    oneOrMany(Type.Integer({ minimum: 1, maximum: MAX_SIDE }), {
      minItems: 2,
      maxItems: 2,
      description,
      examples: [224],
    }),
  );

const perChannel = (description: string, limits: Type.TNumberOptions) =>
  Type.Optional(
    oneOrMany(Type.Number({ maximum: 255, ...limits }), { minItems: 3, maxItems: 3, description, examples: [0.5] }),
  );

const choice = <const Values extends Type.TEnumValue[]>(values: readonly [...Values], description: string) =>
  Type.Optional(Type.Enum(values, { description }));

// No defaults are filled in here, because a preprocessor config's values take precedence over the defaults.
export const InputOptions = mapping(
  {
    size: sides("One side, or [width, height]. Needed where the model does not state it."),
    fit: choice(
      ["stretch", "crop", "pad", "short-side"],
      "`stretch` (the default) to the size; scale and `crop` the centre; scale and `pad`; or scale the `short-side` to `size` and keep the shape.",
    ),
    resize: sides("With `crop`: the short side, or [width, height], before cropping. By default just enough."),
    "crop-offset": choice(
      ["even", "down"],
      "How half an odd margin is rounded: to `even` as in torchvision (the default), or `down` as in transformers.",
    ),
    background: Type.Optional(
      oneOrMany(Type.Integer({ minimum: 0, maximum: 255 }), {
        minItems: 3,
        maxItems: 3,
        description: "With `pad`: a grey level, or [R, G, B]. Black if left out.",
      }),
    ),
    filter: choice(FILTERS, "Pillow's filter; `bicubic` if left out."),
    channels: choice(["rgb", "bgr", "grey"], "`rgb` if left out, or `grey` for a model with one channel."),
    layout: choice(["nchw", "nhwc"], "Needed where the model's shape leaves it open."),
    range: choice([1, 255], "White, before `mean` and `std` apply; 1 if left out."),
    mean: perChannel("Subtracted from the pixels: one number, or three in the model's order. Needed for floats.", {
      minimum: 0,
    }),
    std: perChannel("What they are then divided by: one number, or three. Needed for floats.", { exclusiveMinimum: 0 }),
    pillow,
  },
  {
    default: {},
    description: "How an image becomes the model's input.",
    examples: [{ size: 224, mean: 0.5, std: 0.5 }],
  },
);

export type InputOptions = Partial<Type.Static<typeof InputOptions>>;
