export type UserFunction = (...values: unknown[]) => unknown;
/** `name` is the file as the spec gives it. */
export declare function loadFunction(file: string, name: string, exportName: string): Promise<UserFunction>;
