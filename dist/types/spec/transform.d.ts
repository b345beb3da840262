import type * as Type from "typebox/type";
import type { Step } from "../transforms/chain.ts";
import type { Path, Source } from "./source.ts";
export declare const MAX_CASES = 20000;
/** A test's `transform` as the steps of each of its cases. Earlier parameters vary more slowly. */
export declare function readTransform(source: Source, path: Path, value: unknown): Step[][];
export declare function isMapping(value: unknown): value is Record<string, unknown>;
/** A transform's parameters, each of which may also be a list of values. */
export declare function sweepable(params: Type.TObject): Type.TSchema;
export declare function tooManyCases(total: number): string;
