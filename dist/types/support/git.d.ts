/** Lets git reach a server for which the checkout kept no credentials. */
export interface GitAuth {
    serverUrl: string;
    token: string;
}
type Environment = Record<string, string | undefined>;
export interface Git {
    cwd: string;
    env: Environment;
    /** Runs git, and gives its trimmed output. */
    run(args: string[], env?: Environment): Promise<string>;
    /** As `run`, but gives nothing if git fails. */
    ask(args: string[]): Promise<string | undefined>;
}
export declare function openGit(cwd: string, auth?: GitAuth): Promise<Git>;
/** Lets git work in a repository that another user owns, for the rest of this process. */
export declare function trustRepository(folder: string): void;
/** git's `-c` arguments, which go before the subcommand. */
export declare function settingsAsArgs(values: Record<string, string>): string[];
export {};
