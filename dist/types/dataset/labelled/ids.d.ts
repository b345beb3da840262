import { type Message } from "../../support/message.ts";
import { type ImageFile } from "../files.ts";
/** Gives the files that an id may name: none, one, or several if it is ambiguous. */
export type FileFinder = (id: string) => ImageFile[];
/** An id is a file's name or the end of its path, with or without the ending. Letter case only settles a tie. */
export declare function fileFinder(files: ImageFile[]): FileFinder;
/** Says what is wrong unless the id names exactly one of the dataset's `role`, such as "queries". */
export declare function idFault(id: string, found: ImageFile[], role: string): Message | undefined;
