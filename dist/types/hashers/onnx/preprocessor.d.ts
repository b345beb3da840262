import { type InputOptions } from "./input-options.ts";
import type { StatedInput } from "./signature.ts";
/** What the spec says wins. A spec that sets `fit` takes no size or crop from the config. */
export declare function withPreprocessor(given: InputOptions, file: string, input: StatedInput): Promise<InputOptions>;
