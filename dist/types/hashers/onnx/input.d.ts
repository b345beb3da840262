import type { Hash } from "../../results/hash.ts";
import type { HashFunction } from "../define.ts";
import type { InputOptions } from "./input-options.ts";
import type { InputTensor, StatedInput } from "./model.ts";
/** Fits each image to a model's input, and defers `hash` of its tensor, which is valid until the next is made. */
export declare function viaTensor(options: InputOptions, stated: StatedInput, hash: (tensor: InputTensor) => Promise<Hash>): HashFunction;
