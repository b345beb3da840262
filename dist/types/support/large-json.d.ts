export declare const isContainer: (value: unknown) => value is Record<string, unknown>;
/** About how many characters the JSON of a value has. */
export declare function jsonLength(value: unknown): number;
/** The SHA-256 of `JSON.stringify(value)` for plain data of any size, without the properties named in `ignored`. */
export declare function digestOfJson(value: unknown, ignored?: ReadonlySet<string>): string;
