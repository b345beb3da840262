import { setTimeout as delay } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { HashproofError } from "../support/errors.ts";

export type Client = ReturnType<typeof getOctokit>;

export interface Access {
  token: string;
  /** How long one client may go on, with all its retries and waits. */
  timeoutSeconds: number;
}

/** What Octokit throws. */
export interface ApiError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

const REQUEST_MS = 20_000;
/** The retry plugin must not repeat a request after these. `waitForLimits` handles a 403 or a 429. */
const FINAL = [400, 401, 403, 404, 405, 409, 410, 413, 422, 429, 451];

/** The API at GITHUB_API_URL. `timeoutSeconds` counts from this call. */
export function connect({ token, timeoutSeconds }: Access): Client {
  const deadline = Date.now() + timeoutSeconds * 1000;
  const enforceDeadline = (client: Pick<Client, "hook">) =>
    client.hook.wrap("request", async (request, options) => {
      const left = deadline - Date.now();
      if (left <= 0) throw new HashproofError(`the API did not answer within ${timeoutSeconds} s`);
      options.request.signal = AbortSignal.timeout(Math.ceil(Math.min(left, REQUEST_MS)));
      return request(options);
    });
  const waitForLimits = (client: Pick<Client, "hook">) =>
    client.hook.wrap("request", async (request, options) => {
      for (let retries = 0; ; retries++) {
        try {
          return await request(options);
        } catch (error) {
          const seconds = rateLimitWait(error as ApiError);
          // Without a limit on retries, a wait of zero would turn into a stream of requests.
          if (seconds === undefined || retries === 3 || Date.now() + seconds * 1000 >= deadline) throw error;
          await delay(seconds * 1000);
        }
      }
    });
  // The throttling plugin only spaces out writes: it honours Retry-After only if an error says "secondary rate".
  const throttle = { onRateLimit: () => false, onSecondaryRateLimit: () => false };
  const options = { throttle, retry: { doNotRetry: FINAL } };
  return getOctokit(token, options, enforceDeadline, throttling, waitForLimits, retry);
}

/** The seconds that GitHub asks a client to wait, if the error is a rate limit. GraphQL's limit has no status. */
function rateLimitWait({ status, message, response }: ApiError): number | undefined {
  if (!response || ![403, 429, undefined].includes(status)) return undefined;
  const { "retry-after": after, "x-ratelimit-remaining": remaining, "x-ratelimit-reset": reset } = response.headers;
  if (after || /secondary rate/i.test(message)) return Number(after) || 60;
  if (remaining === "0" || !status) return Math.max(0, Math.ceil((Number(reset) || 0) - Date.now() / 1000) + 1);
  return status === 429 ? 60 : undefined;
}

/** Whether the token lacks a permission. A 403 can also be a rate limit. */
export function isForbidden(error: ApiError): boolean {
  return error.status === 403 && !/rate limit/i.test(error.message) && rateLimitWait(error) === undefined;
}
