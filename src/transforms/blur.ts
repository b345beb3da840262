import * as Type from "typebox/type";
import { gaussianBlur } from "../kernels/blur.ts";
import { defineTransform } from "./define.ts";

export const blur = defineTransform({
  name: "blur",
  doc: "Gaussian blur, mirrored at the edges.",
  params: { sigma: Type.Number({ minimum: 0, maximum: 250, description: "In pixels.", examples: [2] }) },
  units: { sigma: " px" },
  apply: (image, { sigma }) => gaussianBlur(image, sigma),
});
