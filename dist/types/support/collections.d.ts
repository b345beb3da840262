/** The values that share a key, in the order in which the keys first occur. Values without a key are left out. */
export declare function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key | undefined): Map<Key, Value[]>;
/** At most `most` of the values, at equal intervals. */
export declare function evenSample<Value>(values: Value[], most: number): Value[];
/** Unlike es-toolkit's, this keeps a key named `__proto__`, which a user may choose. */
export declare function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To): {
    [k: string]: To;
};
/** Splits a list wherever two neighbours do not belong together. */
export declare function groupConsecutive<Value>(values: Value[], together: (earlier: Value, later: Value) => boolean): Value[][];
