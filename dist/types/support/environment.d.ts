/** Changes to a process's environment variables. `null` unsets one. */
export type Environment = Record<string, string | null>;
type Variables = Record<string, string | undefined>;
export declare function withEnvironment(variables: Variables, changes?: Environment): Variables;
export declare function withoutSecrets(env: Variables): Variables;
export {};
