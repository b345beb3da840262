import type { Subject } from "../subject.ts";
import type { InputOptions } from "./input-options.ts";
import type { InputTensor, StatedInput } from "./model.ts";
/** Turns images into a model's input. A tensor is valid until the next call. */
export declare function openInput(options: InputOptions, stated: StatedInput): (subject: Subject) => InputTensor;
