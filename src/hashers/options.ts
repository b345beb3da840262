import * as Type from "typebox/type";

/** The default is 12, because most hashes that users have stored were made with Pillow 12 or earlier. */
export const pillow = Type.Enum([12, 13], {
  default: 12,
  description:
    "The Pillow whose resizing to match: 12 (and earlier), or 13, which rounds some tall images differently.",
});

/** imagehash's `hash_size`. */
export const size = Type.Integer({
  minimum: 2,
  maximum: 64,
  default: 8,
  description: "The hash has size × size bits.",
});
