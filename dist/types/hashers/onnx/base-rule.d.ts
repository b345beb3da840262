import { type BaseRule } from "../base-rule.ts";
import type { ModelSource } from "./source.ts";
/** A base's model must be its own file, or a download that cannot have moved. */
export declare const modelBaseRule: BaseRule<{
    model: ModelSource;
}>;
