// Hugging Face repositories.
import { join, posix } from "node:path";
import { HashproofError } from "../../errors.ts";
import { quote } from "../../text.ts";
import { download, get, HttpError } from "./download.ts";
import { externalDataOf } from "./external-data.ts";

export const PREPROCESSOR = "preprocessor_config.json";

export const endpoint = () => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

const token = () => process.env.HF_TOKEN?.trim();

/** Asked once a process, so that a fingerprint and the workers agree even if the branch moves. */
const commits = new Map<string, string>();

export async function commitOf(repository: string, revision: string): Promise<string> {
  if (isCommit(revision)) return revision;
  const url = `${endpoint()}/api/models/${repository}/revision/${encodeURIComponent(revision)}`;
  if (!commits.has(url)) {
    const { sha } = await get(url, (body) => body.json() as Promise<{ sha?: string }>, token()).catch(advise);
    if (!sha || !isCommit(sha)) throw new HashproofError(`the hub names no commit for ${quote(revision)}.`);
    if (!commits.has(url)) commits.set(url, sha);
  }
  return commits.get(url)!;
}

function isCommit(revision: string): boolean {
  return /^[\da-f]{40}$/.test(revision);
}

/** Copies a model, its weights and the repository's preprocessor config, if it has one, into `folder`. */
export async function downloadFromHub(repository: string, commit: string, file: string, folder: string): Promise<void> {
  const copy = (path: string) => {
    const encoded = path.split("/").map(encodeURIComponent).join("/");
    return download(`${endpoint()}/${repository}/resolve/${commit}/${encoded}`, join(folder, path), token());
  };
  await copy(file).catch(advise);
  for (const weights of await externalDataOf(join(folder, file))) {
    await copy(posix.join(posix.dirname(file), weights)).catch(advise);
  }
  await copy(PREPROCESSOR).catch((error) => (error instanceof HttpError && error.status === 404) || advise(error));
}

function advise(error: unknown): never {
  if (!(error instanceof HttpError) || error.status >= 429) throw error;
  throw new HashproofError(
    `${error.message} Check \`huggingface\`, \`revision\` and \`file\`; a private or gated repository needs HF_TOKEN.`,
  );
}
