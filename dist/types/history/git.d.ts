/** Lets git reach a server for which the checkout kept no credentials. */
export interface GitAuth {
    serverUrl: string;
    token: string;
}
type Environment = Record<string, string | undefined>;
export interface Git {
    cwd: string;
    env: Environment;
    /** Its output, trimmed. */
    run(args: string[], env?: Environment): Promise<string>;
    /** The same, or nothing if it fails. */
    ask(args: string[]): Promise<string | undefined>;
}
export declare function openGit(cwd: string, auth?: GitAuth): Promise<Git>;
export {};
