import { type Message } from "../../support/message.ts";
export declare function shortened(text: string, most?: number): string;
/** A name as literal text, in a table cell or outside one. GitHub links nothing inside code. */
export declare function code(name: string): string;
/** Like `code`, but for use inside an HTML element, where Markdown is not parsed. */
export declare function codeTag(name: string): string;
/** A message, with its names as code. Text past MAX_MESSAGE characters is left out. */
export declare function prose(parts: Message): string;
/** A fenced code block. The fence is longer than any run of backticks in `text`, so the text cannot close it. */
export declare function codeBlock(text: string): string;
