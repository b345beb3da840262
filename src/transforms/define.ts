import type * as Type from "typebox/type";
import type { Image } from "../media/image.ts";
import { mapping } from "../support/schema.ts";

/** A transform with one value for each parameter, defaults included. */
export interface Step {
  name: string;
  params: Record<string, unknown>;
}

export interface TransformContext {
  /** 64 random bits that depend only on the spec's seed, the fixture's content and the case. */
  seed: bigint;
  /** Turns a path of the spec into one that opens. */
  resolve(path: string): string;
  /** Applies other transforms as part of this one. Their seeds are derived from this one's. */
  applySteps(image: Image, steps: readonly Step[]): Promise<Image>;
}

export interface Transform<Name extends string = string, Params extends Type.TProperties = Type.TProperties> {
  name: Name;
  /** One line, for the reference page and for editors. */
  doc: string;
  params: Type.TObject<Params>;
  /** What follows a parameter's value in reports, such as "°". */
  units?: Record<string, string>;
  /** Why parameters that each fit their schema cannot be used, and the advice. `stated` names those that the spec gives. */
  objection?(params: Type.Static<Type.TObject<Params>>, stated: string[]): string | undefined;
  /** 1 if left out. Raise it whenever the same input and parameters can give other pixels than in the last release. */
  revision?: number;
  /** Set if it uses its seed. */
  random?: true;
  /** The files, as the spec names them, that its pixels depend on. */
  files?(params: Type.Static<Type.TObject<Params>>): string[];
  /** False when its pixels may depend on something besides its parameters and `files`. */
  cacheable?(params: Type.Static<Type.TObject<Params>>): boolean;
  /** Whether it runs the user's code, whose cached results a run checks before it uses them. */
  ownCode?(params: Type.Static<Type.TObject<Params>>): boolean;
  /** Leaves `image` as it is, and may return it. */
  apply(image: Image, params: Type.Static<Type.TObject<Params>>, context: TransformContext): Image | Promise<Image>;
}

export function defineTransform<const Name extends string, Params extends Type.TProperties>(
  definition: Omit<Transform<Name, Params>, "params"> & { params: Params },
): Transform<Name, Params> {
  return { ...definition, params: mapping(definition.params, { description: definition.doc }) };
}
