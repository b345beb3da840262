/** Characters, from the end. */
export declare const OUTPUT_KEPT = 4000;
/** How long a program's last output may take to arrive. Its own children can hold the pipes open for ever. */
export declare const DRAIN_MS = 200;
/** Matches what `describeOutput` gives. */
export declare const OUTPUT_PARAGRAPH: RegExp;
/** A paragraph to append to an error, or nothing. An error may become a comment, in which GitHub masks no secret. */
export declare function describeOutput(stream: "stderr" | "output", text: string): string;
