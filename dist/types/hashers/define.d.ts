import type * as Type from "typebox/type";
import type { Image } from "../image/image.ts";
import type { Raster } from "../kernels/raster.ts";
import type { NativePackage } from "../native/pinned.ts";
import type { Hash } from "../results/hash.ts";
/** An image as the hashers get it, with the work that they share done once. */
export interface Subject {
    image: Image;
    grey(): Raster<1>;
}
export declare function subjectOf(image: Image): Subject;
export type HashFunction = (subject: Subject) => Hash | Promise<Hash>;
/** A file that a hasher's results depend on. */
export interface Dependency {
    /** The keys that lead to its path in the options. */
    key: (string | number)[];
    /** As the spec gives it. */
    path: string;
}
type Values<Options extends Type.TProperties> = Type.Static<Type.TObject<Options>>;
export interface Hasher<Name extends string = string, Options extends Type.TProperties = Type.TProperties> {
    type: Name;
    /** One line, for the reference page and for editors. */
    doc: string;
    options: Type.TObject<Options>;
    /** Part of the fingerprint. Raise it whenever the same pixels and options can give another hash. */
    revision: number;
    /** What it loads besides sharp. */
    native?: NativePackage;
    defaultThreshold(options: Values<Options>): number | undefined;
    files?(options: Values<Options>): Dependency[];
    /** Runs once in each worker. `resolve` turns a path of the spec into one that opens. */
    open(options: Values<Options>, resolve: (path: string) => string): HashFunction | Promise<HashFunction>;
}
export declare function defineHasher<const Name extends string, Options extends Type.TProperties>(definition: Omit<Hasher<Name, Options>, "options"> & {
    options: Options;
}): Hasher<Name, Options>;
export {};
