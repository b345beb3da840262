/** Lets git reach a server for which the checkout kept no credentials. */
export interface GitAuth {
    serverUrl: string;
    token: string;
}
export interface Git {
    cwd: string;
    env: NodeJS.ProcessEnv;
    /** Its output, trimmed. */
    run(args: string[], env?: NodeJS.ProcessEnv): Promise<string>;
    /** The same, or nothing if it fails. */
    ask(args: string[]): Promise<string | undefined>;
}
export declare function openGit(cwd: string, auth?: GitAuth): Promise<Git>;
