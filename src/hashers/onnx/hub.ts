// Hugging Face repositories.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { join, posix } from "node:path";
import { HashproofError } from "../../support/errors.ts";
import { message } from "../../support/message.ts";
import { quote, someNames } from "../../support/text.ts";
import { download, get, HttpError, headersOf, isWebAddress } from "./download.ts";
import { exportRecipe } from "./export-commands.ts";
import { externalDataOf } from "./external-data.ts";

export const PREPROCESSOR = "preprocessor_config.json";

function endpoint(): string {
  const address = process.env.HF_ENDPOINT?.trim() || "https://huggingface.co";
  if (!isWebAddress(address)) throw new HashproofError("HF_ENDPOINT must be an http or https address.");
  return address.replace(/\/+$/, "");
}

const token = () => process.env.HF_TOKEN?.trim();

/** The part of the hub's description of a revision that hashproof reads. It is public even for a gated repository. */
interface Description {
  sha?: string;
  siblings?: { rfilename: string }[];
  library_name?: string;
  gated?: boolean | string;
}

const descriptionUrl = (repository: string, revision: string) =>
  `${endpoint()}/api/models/${repository}/revision/${encodeURIComponent(revision)}`;

const describe = (url: string) => get(url, (body) => body.json() as Promise<Description>, token());

/** Each revision is resolved once a process, so that a fingerprint and the workers agree even if the branch moves. */
const commits = new Map<string, string>();

export async function commitOf(repository: string, revision: string): Promise<string> {
  if (isCommit(revision)) return revision;
  const url = descriptionUrl(repository, revision);
  if (!commits.has(url)) {
    const { sha } = await describe(url).catch(throwWithAdvice);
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
  await copy(file).catch(async (error) => {
    const reason = isRefusal(error) && (await whyRefused(repository, commit, file, error.status));
    return reason ? Promise.reject(new HashproofError(reason)) : throwWithAdvice(error);
  });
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

/** Whether the hub refused the request itself, as opposed to being busy or out of reach. */
const isRefusal = (error: unknown): error is HttpError => error instanceof HttpError && error.status < 429;

/** Why the hub refused a model's file, if its description tells. A missing or private repository has none. */
async function whyRefused(
  repository: string,
  commit: string,
  file: string,
  status: number,
): Promise<string | undefined> {
  const description = await describe(descriptionUrl(repository, commit)).catch(() => undefined);
  if (!Array.isArray(description?.siblings)) return undefined;
  const files = description.siblings.map(({ rfilename }) => rfilename);
  const name = `the repository ${quote(repository)}`;
  if (files.includes(file)) {
    if (!description.gated || status === 404) return undefined;
    return `${name} is gated. Accept its terms on the hub, and set HF_TOKEN to a token of that account.`;
  }
  const models = files.filter((path) => /\.(onnx|ort)$/i.test(path));
  if (models.length > 0) return `${name} has no ${quote(file)}. Set \`file\` to one of ${someNames(models, 10)}.`;
  const recipe = exportRecipe(repository, description.library_name);
  const steps = recipe
    ? ["Export one:", ...recipe.commands.map((command) => `  ${command}`), recipe.afterwards].join("\n")
    : "Export one with the library that the model was made with, and set `model` to its path.";
  return `${name} has no ONNX file. ${steps}\nOr run the model in Python, as a hasher of \`type: command\`.`;
}

function throwWithAdvice(error: unknown): never {
  if (!isRefusal(error)) throw error;
  throw new HashproofError(
    message`${error.parts} Check \`huggingface\`, \`revision\` and \`file\`; a private or gated repository needs HF_TOKEN.`,
  );
}
