import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Dispatcher } from "undici";
import { HashproofError, messageOf } from "../../errors.ts";

type Body = Dispatcher.ResponseData["body"];

export class HttpError extends HashproofError {
  readonly status: number;

  constructor(url: string, status: number) {
    super(`${shown(url)} answered with HTTP status ${status}.`);
    this.status = status;
  }
}

/** A URL without the parts that can hold a secret. */
export function shown(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** Follows redirects, retries, and honours HTTPS_PROXY and NO_PROXY. `token` does not follow to another origin. */
export async function get<Result>(url: string, read: (body: Body) => Promise<Result>, token?: string): Promise<Result> {
  const { EnvHttpProxyAgent, interceptors, request } = (await import("undici")).default;
  const agent = new EnvHttpProxyAgent({ headersTimeout: 60_000, bodyTimeout: 60_000 });
  try {
    const { statusCode, body } = await request(url, {
      dispatcher: agent.compose(interceptors.retry({ maxRetries: 2 }), interceptors.redirect({ maxRedirections: 10 })),
      headers: { "user-agent": "hashproof", ...(token ? { authorization: `Bearer ${token}` } : {}) },
    });
    if (statusCode === 200) return await read(body);
    await body.dump();
    throw new HttpError(url, statusCode);
  } catch (error) {
    if (error instanceof HashproofError) throw error;
    const { statusCode, code } = error as { statusCode?: number; code?: string };
    if (statusCode && statusCode >= 400) throw new HttpError(url, statusCode);
    throw new HashproofError(`cannot download ${shown(url)}: ${messageOf(error) || code}.`);
  } finally {
    await agent.destroy();
  }
}

export async function download(url: string, file: string, token?: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await get(url, (body) => pipeline(body, createWriteStream(file)), token);
}
