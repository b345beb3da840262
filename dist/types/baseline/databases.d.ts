import type { LocatedDatabase } from "../measure/databases.ts";
import type { Spec } from "../spec/spec.ts";
import { type BaseTree } from "./tree.ts";
/** The base's own lists that today's spec still has. Where the base's tree lacks the file, today's stands in for it. */
export declare function baseDatabases(base: Spec, today: Spec, tree: BaseTree): LocatedDatabase[];
