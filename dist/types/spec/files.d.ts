import { type Message, type Part } from "../support/message.ts";
/** Says what is wrong if `file` is not an existing file. `path` is how the user spelled it. */
export declare function missingFile(file: string, path: Part, advice?: string): Message | undefined;
/** Like `resolvePath`, but tries both Unicode forms, since "é" may be one character as typed and two on a Mac's disk. */
export declare function locate(folder: string, path: string): string;
