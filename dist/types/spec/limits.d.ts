import type { Path, Source } from "./source.ts";
type Expect<Key extends string> = Partial<Record<Key, number>> & {
    hashers?: string | string[];
};
/** The limits that the mapping at `at` sets, in the order of `keys`. */
export declare function limitsIn<Key extends string>(source: Source, at: Path, given: Expect<NoInfer<Key>>, keys: readonly Key[]): {
    expect: Key;
    limit: number;
    line: number;
}[];
/** For an `expect` that may be a list, whose entries may name some of the `known` hashers. `example` is one limit. */
export declare function readLimits<Key extends string>(source: Source, at: Path, given: Expect<NoInfer<Key>> | Expect<NoInfer<Key>>[] | undefined, { keys, known, example }: {
    keys: readonly Key[];
    known: string[];
    example: string;
}): {
    expect: Key;
    limit: number;
    line: number;
    hashers: string[];
}[];
export {};
