import type { Message } from "./message.ts";
/** How many characters are kept from the end of a program's output. */
export declare const OUTPUT_KEPT = 4000;
/** How long a program's last output may take to arrive. Its own children can hold the pipes open for ever. */
export declare const DRAIN_MS = 200;
/** A paragraph to append to an error, or nothing. Secrets are masked, as GitHub does not do so in a comment. */
export declare function describeOutput(stream: "stderr" | "output", text: string): Message;
export declare const describeExit: (status?: number | null, signal?: string | null) => string;
