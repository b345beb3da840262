// What a transformers config leaves unsaid. The defaults are those of the processors' classes in transformers.
import { join } from "node:path";
import { expect, test } from "vitest";
import { withPreprocessor } from "../../../src/hashers/onnx/preprocessor.ts";
import { folderWith } from "../../support/workspace.ts";

const COMMON = { resample: 3, size: { shortest_edge: 256 }, crop_size: 224, image_mean: 0.5, image_std: 0.5 };
const inputOf = (config) =>
  withPreprocessor({}, join(folderWith({ c: { ...COMMON, ...config } }), "c"), { type: "float32" });

test.each(["Bit", "CLIP", "DeiT", "MobileNetV2", "MobileViT"])("%s crops unless told not to", async (name) => {
  const image_processor_type = `${name}ImageProcessor`;
  expect(await inputOf({ image_processor_type })).toMatchObject({ fit: "crop", size: [224, 224], resize: 256 });
  expect((await inputOf({ image_processor_type, do_center_crop: false })).fit).toBe("short-side");
});

test("MobileViT takes BGR unless told not to", async () => {
  const image_processor_type = "MobileViTImageProcessor";
  expect((await inputOf({ image_processor_type })).channels).toBe("bgr");
  expect((await inputOf({ image_processor_type, do_flip_channel_order: false })).channels).toBeUndefined();
});

test("a mean of null is left for the spec to give", async () => {
  expect((await inputOf({ image_mean: null })).mean).toBeUndefined();
});

test.each([
  [{ size_divisor: 32 }, "sets size_divisor"],
  [{ image_mean: [0.5, 0.5] }, "image_mean that is not one number or three"],
  [{ image_std: "0.5" }, "image_std that is not one number or three"],
])("%j is refused", (config, message) => expect(inputOf(config)).rejects.toThrow(message));
