import { type Environment } from "../../environment.ts";
export interface Program {
    /** Writes a line, and gives the line that comes back. */
    ask(line: string): Promise<string>;
    /** Closes its input, and gives its only line once it has exited with success. */
    result(): Promise<string>;
    /** Ends it, and gives the end of its stderr as a paragraph for an error. */
    stop(): Promise<string>;
}
export declare function start([executable, ...args]: string[], cwd: string, changes?: Environment): Program;
