import type { ChildProcess } from "node:child_process";
type Reply<Failure> = {
    value: unknown;
} | {
    error: Failure;
};
type Exit = {
    status: number | null;
    signal: string | null;
};
/** Gives the reply of the child's `serve`, or how the child exited without one. */
export declare function request<Failure>(child: ChildProcess, name: string, argument: unknown): Promise<Reply<Failure> | Exit>;
export declare const hasEnded: (child: ChildProcess) => boolean;
/** In the child: answers each `request`. `encodeError` turns what a handler throws into data that can be sent. */
export declare function serve(handlers: Record<string, (argument: never) => unknown>, encodeError: (error: unknown) => unknown): void;
export {};
