import { HashproofError } from "../errors.ts";
export declare function unreadableError(files: {
    name: string;
    reason: string;
}[]): HashproofError;
