/**
 * Runs a user's JavaScript in its spec's folder, as a command is run: a base's module would otherwise open today's files.
 * Only for a worker, which does one thing at a time.
 */
export declare function runModule<Result>(folder: string, seconds: number, work: () => Result | Promise<Result>): Promise<Result>;
