import * as Type from "typebox/type";
/** The default stays with the releases that made most hashes in storage. */
export declare const pillow: Type.TEnum<[12, 13]>;
/** imagehash's `hash_size`. */
export declare const size: Type.TInteger;
