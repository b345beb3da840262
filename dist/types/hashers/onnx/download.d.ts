import type { Dispatcher } from "undici";
import { HashproofError } from "../../errors.ts";
type Body = Dispatcher.ResponseData["body"];
export declare class HttpError extends HashproofError {
    readonly status: number;
    constructor(url: string, status: number);
}
/** A URL without the parts that can hold a secret. */
export declare function shown(url: string): string;
/** Follows redirects, retries, and honours HTTPS_PROXY and NO_PROXY. `token` does not follow to another origin. */
export declare function get<Result>(url: string, read: (body: Body) => Promise<Result>, token?: string): Promise<Result>;
export declare function download(url: string, file: string, token?: string): Promise<void>;
export {};
