import { HashproofError } from "../support/errors.ts";
export declare function unreadableError(files: {
    name: string;
    reason: string;
}[]): HashproofError;
