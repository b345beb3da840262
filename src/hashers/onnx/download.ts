import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Dispatcher } from "undici";
import { HashproofError, messageOf } from "../../support/errors.ts";

type Response = Dispatcher.ResponseData;

export class HttpError extends HashproofError {
  readonly status: number;

  constructor(url: string, status: number) {
    super(`${displayUrl(url)} answered with HTTP status ${status}.`);
    this.status = status;
  }
}

export const isWebAddress = (text: string) => /^https?:\/\//i.test(text) && URL.canParse(text);

/** A URL without the parts that can hold a secret. */
export function displayUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** Retries, and honours HTTPS_PROXY and NO_PROXY. `token` does not follow a redirect to another origin. */
async function send<Result>(
  method: "GET" | "HEAD",
  url: string,
  read: (response: Response) => Promise<Result>,
  token?: string,
): Promise<Result> {
  const { EnvHttpProxyAgent, interceptors, request } = (await import("undici")).default;
  const agent = new EnvHttpProxyAgent({ headersTimeout: 60_000, bodyTimeout: 60_000 });
  const redirect = interceptors.redirect({ maxRedirections: method === "GET" ? 10 : 0 });
  try {
    const response = await request(url, {
      method,
      dispatcher: agent.compose(interceptors.retry({ maxRetries: 2 }), redirect),
      headers: { "user-agent": "hashproof", ...(token ? { authorization: `Bearer ${token}` } : {}) },
    });
    return await read(response);
  } catch (error) {
    if (error instanceof HashproofError) throw error;
    const { statusCode, code } = error as { statusCode?: number; code?: string };
    if (statusCode && statusCode >= 400) throw new HttpError(url, statusCode);
    throw new HashproofError(`cannot download ${displayUrl(url)}: ${messageOf(error) || code}.`);
  } finally {
    await agent.destroy();
  }
}

/** Follows redirects. */
export function get<Result>(url: string, read: (body: Response["body"]) => Promise<Result>, token?: string) {
  const readSuccess = async ({ statusCode, body }: Response) => {
    if (statusCode === 200) return read(body);
    await body.dump();
    throw new HttpError(url, statusCode);
  };
  return send("GET", url, readSuccess, token);
}

/** The headers of the first response, which may be a redirect. */
export function headersOf(url: string, token?: string): Promise<Response["headers"]> {
  return send("HEAD", url, async ({ headers }) => headers, token);
}

export async function download(url: string, file: string, token?: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await get(url, (body) => pipeline(body, createWriteStream(file)), token);
}
