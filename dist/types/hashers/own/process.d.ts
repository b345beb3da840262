import { type Environment } from "../../support/environment.ts";
import { type Message } from "../../support/message.ts";
export interface Program {
    /** Writes a line, and gives the line that comes back, which may be empty. */
    ask(line: string): Promise<string>;
    /** Closes the program's input, and gives its only line once it has exited with success. */
    result(): Promise<string>;
    /** Kills the program, and gives the end of its stderr as a paragraph for an error. */
    stop(): Promise<Message>;
}
export declare function start([executable, ...args]: string[], cwd: string, changes?: Environment): Program;
