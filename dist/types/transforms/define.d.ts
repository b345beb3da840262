import type * as Type from "typebox/type";
import type { Image } from "../image/image.ts";
export interface TransformContext {
    /** 64 random bits that depend only on the spec's seed, the fixture's content and the case. */
    seed: bigint;
}
export interface Transform<Name extends string = string, Params extends Type.TProperties = Type.TProperties> {
    name: Name;
    /** One line, for the reference page and for editors. */
    doc: string;
    params: Type.TObject<Params>;
    /** Leaves `image` as it is, and may return it. */
    apply(image: Image, params: Type.Static<Type.TObject<Params>>, context: TransformContext): Image | Promise<Image>;
}
export declare function defineTransform<const Name extends string, Params extends Type.TProperties>(definition: Omit<Transform<Name, Params>, "params"> & {
    params: Params;
}): Transform<Name, Params>;
