export declare const PART_KINDS: readonly [
/** A name that the spec shows anyway, such as a hasher's or a case's. */
"name", 
/** The name of an image, or other text from the user's files that a private run must not show. */
"path", 
/** hashproof's own syntax, such as a flag or a key of the spec. */
"code", 
/** What a hasher answered for one image. */
"answer", 
/** What a user's program printed, as a paragraph of its own. */
"output"];
export interface Part {
    kind: (typeof PART_KINDS)[number];
    text: string;
}
/** A string is plain text. */
export type Message = (string | Part)[];
export declare const asName: (text: string) => Part;
export declare const asPath: (text: string) => Part;
export declare const asCode: (text: string) => Part;
/** A template tag that keeps the parts and messages in its placeholders, as in message`Cannot read ${asPath(file)}.` */
export declare function message(strings: TemplateStringsArray, ...values: (Message | Part | string | number)[]): Message;
export declare function joinMessages(messages: readonly (Message | Part | string)[], separator: string): Message;
/** Joins sentences with spaces, and skips the empty ones. */
export declare const joinSentences: (...sentences: (Message | string)[]) => Message;
/** The first few parts, and the number left out. */
export declare function listOf(parts: readonly Part[], most?: number): Message;
/** Applies `change` to all the text, in parts and between them. */
export declare function mapText(parts: Message, change: (text: string) => string): Message;
/** For terminals, logs and `results.json`: names and paths in quotes, and code in backticks. */
export declare function textOf(parts: Message): string;
