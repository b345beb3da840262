import type { Side } from "../../base-rule.ts";
export interface LaunchOptions {
    command?: (string | number)[];
    path?: string;
}
export interface Launch {
    /**
     * `builder`: a tool that builds or installs the project in its folder and then runs it, such as `go run`.
     * `interpreter`: another language's interpreter, or a shell. `program`: anything else.
     */
    runtime: "node" | "python" | "builder" | "interpreter" | "program";
    /** The command, or nothing for a module. */
    words: string[];
    /** Whether the hasher's program lies in its own tree, and not on the PATH or elsewhere on the machine. */
    inTree: boolean;
    /** The Python that runs it, if that is outside its tree. Taken from the command or from the script's shebang. */
    sharedPython?: string;
    /** What it runs, as the spec names it: a module, a script, or a program given by its path. These need not exist. */
    code: string[];
    /** The joined text of the files in `code` that exist and are scripts. */
    text: string;
}
export declare const SCRIPT: RegExp;
export declare const hasFolder: (program: string) => boolean;
export declare function parseCommand(options: LaunchOptions): Pick<Launch, "runtime" | "words" | "code">;
export declare function launchOf({ options, root, folder }: Side<LaunchOptions>): Launch;
