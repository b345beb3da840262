import { type Environment } from "../support/environment.ts";
export interface ShellOptions {
    /** The working directory at the start of each line. */
    folder: string;
    /** The time limit for all the lines together. */
    seconds: number;
    /** What messages call the lines, such as "the base's setup". */
    label: string;
    env?: Environment;
    log?: (line: string) => void;
}
/** Stops at the first line that fails. Whatever the lines leave running is killed. */
export declare function runShell(lines: string[], { folder, seconds, label, env, log }: ShellOptions): Promise<void>;
