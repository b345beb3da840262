import * as Type from "typebox/type";
/** Results keep hashes of up to this many characters in all inline. */
export declare const INLINE_LIMIT: number;
export declare const DetachedList: Type.TObject<{
    at: Type.TArray<Type.TString>;
    parts: Type.TArray<Type.TString>;
}>;
export type DetachedList = Type.Static<typeof DetachedList>;
export type Part = string | unknown[];
/**
 * If the values at `paths` are longer than `limit` together, returns a copy of `whole` in which their long lists and
 * texts are empty. `store` takes each part of those, and returns its digest.
 */
export declare function detachLists<Whole>(whole: Whole, paths: string[][], limit: number, store: (part: Part) => string): {
    rest: Whole;
    lists: {
        at: string[];
        parts: string[];
    }[];
};
/** Undoes `detachLists` on untrusted data. Gives nothing if a list has no empty place, or a part is of another type. */
export declare function attachLists<Whole>(rest: Whole, lists: DetachedList[], load: (digest: string) => unknown): Whole | undefined;
