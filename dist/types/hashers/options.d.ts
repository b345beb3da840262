import * as Type from "typebox/type";
/** The default is 12, because most hashes that users have stored were made with Pillow 12 or earlier. */
export declare const pillow: Type.TEnum<[12, 13]>;
/** imagehash's `hash_size`. */
export declare const size: Type.TInteger;
