/** The values that share a key, in the order in which the keys first occur. Values without a key are left out. */
export function groupBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key | undefined,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key !== undefined && !groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

/** At most `most` of the values, at equal intervals. */
export function evenSample<Value>(values: Value[], most: number): Value[] {
  const step = Math.ceil(values.length / most);
  return values.filter((_, index) => index % step === 0);
}

/** Unlike es-toolkit's, this keeps a key named `__proto__`, which a user may choose. */
export function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Splits a list wherever two neighbours do not belong together. */
export function groupConsecutive<Value>(values: Value[], together: (earlier: Value, later: Value) => boolean) {
  const groups: Value[][] = [];
  for (const [at, value] of values.entries()) {
    if (at > 0 && together(values[at - 1]!, value)) groups.at(-1)!.push(value);
    else groups.push([value]);
  }
  return groups;
}
