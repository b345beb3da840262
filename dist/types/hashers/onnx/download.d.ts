import type { Dispatcher } from "undici";
import { HashproofError } from "../../support/errors.ts";
type Response = Dispatcher.ResponseData;
export declare class HttpError extends HashproofError {
    readonly status: number;
    constructor(url: string, status: number);
}
export declare const isWebAddress: (text: string) => boolean;
/** A URL without the parts that can hold a secret. */
export declare function displayUrl(url: string): string;
/** Follows redirects. */
export declare function get<Result>(url: string, read: (body: Response["body"]) => Promise<Result>, token?: string): Promise<Result>;
/** The headers of the first response, which may be a redirect. */
export declare function headersOf(url: string, token?: string): Promise<Response["headers"]>;
export declare function download(url: string, file: string, token?: string): Promise<void>;
export {};
