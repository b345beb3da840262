import type { Hash } from "../../metrics/index.ts";
import type { HashFunction } from "../define.ts";
import type { InputOptions } from "./input-options.ts";
import type { InputTensor } from "./model.ts";
import type { StatedInput } from "./signature.ts";
/** Fits each image to a model's input, and gives a `PendingHash` that calls `hash` on its tensor. */
export declare function viaTensor(options: InputOptions, stated: StatedInput, hash: (tensor: InputTensor) => Promise<Hash>): HashFunction;
