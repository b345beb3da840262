// A hasher behind HTTP: posts the image's file to $HASH_SERVICE_URL, and reads { "hash": "<hex>" }.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const { HASH_SERVICE_URL: url, HASH_SERVICE_TOKEN: token } = process.env;

/** Statuses that say "try later". Any other failure would only happen again. */
const TRANSIENT = [429, 502, 503, 504];

export default async function hash(file, { seconds, attempts }) {
  if (!url) throw new Error("Set HASH_SERVICE_URL to the address of the hashing service.");
  const body = await readFile(file);
  for (let attempt = 1; ; attempt++) {
    const { status, text, failure } = await post(body, seconds);
    if (status === 200) return hashIn(text);
    // A failure must end the run. A placeholder hash would be measured, and recorded in the snapshot.
    if (status && !TRANSIENT.includes(status)) throw new Error(`The service ${failure}.`);
    if (attempt >= attempts) throw new Error(`The service ${failure} (attempt ${attempt} of ${attempts}).`);
    await sleep(250 * 2 ** attempt);
  }
}

/** The messages leave out the address and the response's body, because a CI log or a comment may be public. */
async function post(body, seconds) {
  try {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/octet-stream", ...(token && { authorization: `Bearer ${token}` }) },
      redirect: "manual",
      signal: AbortSignal.timeout(1000 * seconds),
    });
    const { status } = response;
    return { status, text: await response.text(), failure: `answered with HTTP status ${status}` };
  } catch (error) {
    if (error.name === "TimeoutError") return { failure: `did not answer within ${seconds} s` };
    return { failure: `cannot be reached at HASH_SERVICE_URL: ${error.cause?.code ?? error.name}` };
  }
}

function hashIn(text) {
  try {
    const { hash } = JSON.parse(text);
    if (typeof hash === "string") return hash;
  } catch {
    // Reported below, like JSON of another shape.
  }
  throw new Error('The service\'s answer is not JSON with a "hash".');
}
