/**
 * Runs a user's JavaScript in its spec's folder, as a command is run. A base's module would otherwise open today's files.
 * Only for a worker, which does one thing at a time.
 */
export declare function inFolder<Result>(folder: string, work: () => Promise<Result>): Promise<Result>;
