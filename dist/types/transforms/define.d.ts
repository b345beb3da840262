import type * as Type from "typebox/type";
import type { Image } from "../media/image.ts";
/** A transform with one value for each parameter, defaults included. */
export interface Step {
    name: string;
    params: Record<string, unknown>;
}
export interface TransformContext {
    /** 64 random bits that depend only on the spec's seed, the fixture's content and the case. */
    seed: bigint;
    /** Resolves a path from the spec against the spec's folder. */
    resolve(path: string): string;
    /** Applies other transforms as part of this one. Their seeds are derived from this one's. */
    applySteps(image: Image, steps: readonly Step[]): Promise<Image>;
}
export interface Transform<Name extends string = string, Params extends Type.TProperties = Type.TProperties> {
    name: Name;
    /** One line, for the reference page and for editors. */
    doc: string;
    params: Type.TObject<Params>;
    /** The unit that reports show after a parameter's value, such as "°". */
    units?: Record<string, string>;
    /** Validation beyond the schema: returns the problem and advice, if any. `stated` lists the keys in the spec. */
    problem?(params: Type.Static<Type.TObject<Params>>, stated: string[]): string | undefined;
    /** 1 if left out. Raise it whenever the same input and parameters can give other pixels than in the last release. */
    revision?: number;
    /** Set if `apply` uses the context's seed. */
    random?: true;
    /** The files that the output depends on, with their paths as the spec gives them. */
    files?(params: Type.Static<Type.TObject<Params>>): string[];
    /** False when the output may depend on something besides the parameters and `files`. */
    cacheable?(params: Type.Static<Type.TObject<Params>>): boolean;
    /** Whether the transform runs the user's code. A run verifies such code's cached results before using them. */
    ownCode?(params: Type.Static<Type.TObject<Params>>): boolean;
    /** Must not modify `image`, but may return it. */
    apply(image: Image, params: Type.Static<Type.TObject<Params>>, context: TransformContext): Image | Promise<Image>;
}
export declare function defineTransform<const Name extends string, Params extends Type.TProperties>(definition: Omit<Transform<Name, Params>, "params"> & {
    params: Params;
}): Transform<Name, Params>;
