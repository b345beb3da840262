import * as Type from "typebox/type";
/** A mapping in the spec. Unknown keys are errors; a key with a default may be left out, and is typed as present. */
export declare function mapping<Properties extends Type.TProperties>(properties: Properties, options?: Type.TObjectOptions): Type.TObject<Properties>;
/** A number from 0 to 1. */
export declare function share(description: string, options?: Type.TNumberOptions): Type.TNumber;
/** One value or a list of them. Unlike a union, it fails with one error, at the value that is wrong. */
export declare function oneOrMany<Item extends Type.TSchema>(item: Item, options?: Type.TArrayOptions): Type.TUnsafe<Type.Static<Item> | Type.Static<Item>[]>;
