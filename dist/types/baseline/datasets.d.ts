import type { ParsedSpec } from "../spec/spec.ts";
import type { LiveBaseline } from "./baseline.ts";
import { type BaseTree } from "./tree.ts";
export declare function baseDatasets(base: ParsedSpec, tree: BaseTree, todaysFolder: string): Promise<LiveBaseline["datasets"]>;
