import type * as Type from "typebox/type";
import type { AnyHasher } from "../hashers/index.ts";
import type { AnyTransform } from "../transforms/index.ts";
type StepOf<Each> = Each extends AnyTransform ? Each["name"] | {
    [Name in Each["name"]]: Partial<Type.Static<Each["params"]>>;
} : never;
/** A transform as in the spec, such as `"flip"` or `{ jpeg: { quality: 60 } }`, or a chain of them. */
export type TransformInput = StepInput | StepInput[];
type StepInput = StepOf<AnyTransform> | {
    "one-of": TransformInput[];
};
export type HasherType = AnyHasher["type"];
export {};
