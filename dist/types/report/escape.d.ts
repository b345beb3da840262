export declare function shortened(text: string, most?: number): string;
/** A name as literal text, in a table cell or outside one. GitHub links nothing inside code. */
export declare function code(name: string): string;
/** The same inside an HTML element, where Markdown is not read. */
export declare function codeTag(name: string): string;
/** One of our messages, in which `quote` marked the user's words and backticks ours. */
export declare function prose(message: string): string;
/** Any text as a block that it cannot close. */
export declare function codeBlock(text: string): string;
