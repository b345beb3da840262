// Hugging Face repositories.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { join, posix } from "node:path";
import { HashproofError } from "../../support/errors.ts";
import { message } from "../../support/message.ts";
import { quote } from "../../support/text.ts";
import { download, get, HttpError, headersOf, isWebAddress } from "./download.ts";
import { externalDataOf } from "./external-data.ts";

export const PREPROCESSOR = "preprocessor_config.json";

function endpoint(): string {
  const address = process.env.HF_ENDPOINT?.trim() || "https://huggingface.co";
  if (!isWebAddress(address)) throw new HashproofError("HF_ENDPOINT must be an http or https address.");
  return address.replace(/\/+$/, "");
}

const token = () => process.env.HF_TOKEN?.trim();

/** Each revision is resolved once a process, so that a fingerprint and the workers agree even if the branch moves. */
const commits = new Map<string, string>();

export async function commitOf(repository: string, revision: string): Promise<string> {
  if (isCommit(revision)) return revision;
  const url = `${endpoint()}/api/models/${repository}/revision/${encodeURIComponent(revision)}`;
  if (!commits.has(url)) {
    const { sha } = await get(url, (body) => body.json() as Promise<{ sha?: string }>, token()).catch(throwWithAdvice);
    if (!sha || !isCommit(sha)) throw new HashproofError(`the hub names no commit for ${quote(revision)}.`);
    if (!commits.has(url)) commits.set(url, sha);
  }
  return commits.get(url)!;
}

export function isCommit(revision: string): boolean {
  return /^[\da-f]{40}$/.test(revision);
}

/** Copies a model, its weights and the repository's preprocessor config, if it has one, into `folder`. */
export async function downloadFromHub(repository: string, commit: string, file: string, folder: string): Promise<void> {
  const copy = async (path: string) => {
    const encoded = path.split("/").map(encodeURIComponent).join("/");
    const url = `${endpoint()}/${repository}/resolve/${commit}/${encoded}`;
    await download(url, join(folder, path), token());
    const stated = /\b[\da-f]{40}([\da-f]{24})?\b/.exec(String((await headersOf(url, token()))["x-linked-etag"]))?.[0];
    if (stated && !(await hasDigest(join(folder, path), stated))) {
      throw new HashproofError(`${quote(path)} arrived damaged: it lacks the hub's digest ${stated}. Try again.`);
    }
  };
  await copy(file).catch(throwWithAdvice);
  for (const weights of await externalDataOf(join(folder, file))) {
    await copy(posix.join(posix.dirname(file), weights)).catch(throwWithAdvice);
  }
  await copy(PREPROCESSOR).catch(
    (error) => (error instanceof HttpError && error.status === 404) || throwWithAdvice(error),
  );
}

/** The hub states a large file's SHA-256, and a small one's git object id, which is a SHA-1 or a SHA-256. */
async function hasDigest(file: string, stated: string): Promise<boolean> {
  for (const header of ["", `blob ${statSync(file).size}\0`]) {
    const digest = createHash(stated.length === 40 ? "sha1" : "sha256").update(header);
    for await (const chunk of createReadStream(file)) digest.update(chunk);
    if (digest.digest("hex") === stated) return true;
  }
  return false;
}

function throwWithAdvice(error: unknown): never {
  if (!(error instanceof HttpError) || error.status >= 429) throw error;
  throw new HashproofError(
    message`${error.parts} Check \`huggingface\`, \`revision\` and \`file\`; a private or gated repository needs HF_TOKEN.`,
  );
}
