import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { HashproofError } from "../support/errors.ts";

export type Client = ReturnType<typeof getOctokit>;

export interface Access {
  token: string;
  /** How long one client may go on, with all its retries and waits. */
  patienceSeconds: number;
}

/** What Octokit throws. */
export interface ApiError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

const REQUEST_MS = 20_000;
/** Trying again cannot help with these; waiting out a 403 or a 429 is the throttling plugin's part. */
const FINAL = [400, 401, 403, 404, 405, 409, 410, 413, 422, 429, 451];

/** The API at GITHUB_API_URL. Its time runs from this call. */
export function connect({ token, patienceSeconds }: Access): Client {
  const deadline = Date.now() + patienceSeconds * 1000;
  // A wait of no time must not turn into a stream of requests.
  const mayWait = (seconds: number, _request: unknown, _client: unknown, retries: number) =>
    retries < 3 && Date.now() + seconds * 1000 < deadline;
  const bounded = (client: Pick<Client, "hook">) =>
    client.hook.wrap("request", async (request, options) => {
      const left = deadline - Date.now();
      if (left <= 0) throw new HashproofError(`the API did not answer within ${patienceSeconds} s`);
      options.request.signal = AbortSignal.timeout(Math.ceil(Math.min(left, REQUEST_MS)));
      try {
        return await request(options);
      } catch (error) {
        throw namingLimit(error as ApiError);
      }
    });
  const options = { throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait }, retry: { doNotRetry: FINAL } };
  return getOctokit(token, options, bounded, throttling, retry);
}

/** The throttling plugin honours Retry-After, or waits a minute, only for an error that has these words. */
function namingLimit(error: ApiError): ApiError {
  const headers = error.response?.headers ?? {};
  const limited = headers["retry-after"]
    ? error.status === 403 || error.status === 429
    : error.status === 429 && headers["x-ratelimit-remaining"] !== "0";
  if (limited && !/secondary rate/i.test(error.message)) error.message += " (a secondary rate limit)";
  return error;
}

/** Whether the token lacks a permission. A 403 can also be a rate limit. */
export function isForbidden({ status, message, response }: ApiError): boolean {
  return status === 403 && !/rate limit/i.test(message) && response?.headers["x-ratelimit-remaining"] !== "0";
}
