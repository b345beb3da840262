// Where a model comes from: a path, a URL or a Hugging Face repository.

import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import * as Type from "typebox/type";
import { fillAtomically } from "../../native/staging.ts";
import { CACHE_HOME } from "../../support/cache-home.ts";
import { sha256Of } from "../../support/digest.ts";
import { HashproofError } from "../../support/errors.ts";
import { mapping } from "../../support/schema.ts";
import { quote } from "../../support/text.ts";
import { digestFile } from "../content.ts";
import type { Log, OptionProblem, Resolve } from "../define.ts";
import { displayUrl, download, isWebAddress } from "./download.ts";
import { externalDataOf } from "./external-data.ts";
import { commitOf, downloadFromHub, PREPROCESSOR } from "./hub.ts";

const DEFAULT_FILE = "onnx/model.onnx";

const text = (description: string) => Type.Optional(Type.String({ minLength: 1, description }));

const Remote = mapping({
  url: text("An http or https address."),
  sha256: text("The SHA-256 of the file at `url`."),
  huggingface: text("A Hugging Face repository, as `owner/name`."),
  revision: text("Its commit, tag or branch. Only a full commit needs no network once downloaded."),
  file: text(`The model in that repository; \`${DEFAULT_FILE}\` if left out.`),
});

export type ModelSource = string | Type.Static<typeof Remote>;

export const ModelSource = Type.Unsafe<ModelSource>({
  ...Remote,
  type: ["string", "object"],
  minLength: 1,
  description: "The model's file, or where to download it.",
  examples: ["models/embedder.onnx"],
});

export function checkSource(source: ModelSource): OptionProblem[] {
  if (typeof source === "string") return [];
  const { url, sha256, huggingface, revision, file } = source;
  const unless = (valid: unknown, key: string, message: string) => (valid ? [] : [{ key: ["model", key], message }]);
  if (url && sha256 && !(huggingface ?? revision ?? file)) {
    return [
      ...unless(isWebAddress(url), "url", '"url" must be an http or https address.'),
      ...unless(/^[\da-f]{64}$/i.test(sha256), "sha256", '"sha256" must be 64 hex digits, as sha256sum prints them.'),
    ];
  }
  if (huggingface && revision && !(url ?? sha256)) {
    return [
      ...unless(/^\w[\w.-]*\/\w[\w.-]*$/.test(huggingface), "huggingface", '"huggingface" must be owner/name.'),
      ...unless(!file?.split(/[\\/]/).includes(".."), "file", '"file" must be a path inside the repository.'),
    ];
  }
  return [{ key: ["model"], message: '"model" must be a path, { url, sha256 }, or { huggingface, revision }.' }];
}

export interface ModelFiles {
  model: string;
  /** The preprocessor config of a hub repository, if it has one. */
  preprocessor?: string;
}

/** Downloads the model unless it is in the user's cache, and pins a branch or tag to the commit that was taken. */
export async function prepareSource(source: ModelSource, log?: Log): Promise<ModelSource> {
  if (typeof source === "string") return source;
  await fetchRemote(source, log);
  return source.huggingface ? { ...source, revision: await commitOf(source.huggingface, source.revision!) } : source;
}

export async function locateModel(source: ModelSource, resolve: Resolve, log?: Log): Promise<ModelFiles> {
  return typeof source === "string" ? { model: resolve(source) } : fetchRemote(source, log);
}

/** The digests of the model, its weights and a hub's preprocessor config. For a URL the spec states the digest. */
export async function identifySource(source: ModelSource, resolve: Resolve, log?: Log): Promise<string[]> {
  if (typeof source !== "string" && source.sha256) return [source.sha256.toLowerCase()];
  const { model, preprocessor } = await locateModel(source, resolve, log);
  const digests = [await digestFile(model, typeof source === "string" ? source : model)];
  for (const name of await externalDataOf(model)) {
    const weights = join(dirname(model), name);
    if (!existsSync(weights)) throw new HashproofError(`the model's weights ${quote(name)} are not beside it.`);
    digests.push(await digestFile(weights, name));
  }
  return preprocessor ? [...digests, await digestFile(preprocessor, PREPROCESSOR)] : digests;
}

async function fetchRemote(remote: Type.Static<typeof Remote>, log?: Log): Promise<ModelFiles> {
  const { url, sha256, huggingface, revision } = remote;
  if (url) return { model: await fetchUrl(url, sha256!.toLowerCase(), log) };
  const file = posix.join(".", (remote.file ?? DEFAULT_FILE).replaceAll("\\", "/"));
  const commit = await commitOf(huggingface!, revision!);
  const key = sha256Of(`${huggingface} ${commit} ${file}`);
  const folder = await cached(`hub-${key.slice(0, 32)}`, (staging) => {
    log?.(`Downloading ${file} of ${huggingface} at ${commit} (first use only)`);
    return downloadFromHub(huggingface!, commit, file, staging);
  });
  const preprocessor = join(folder, PREPROCESSOR);
  return { model: join(folder, file), preprocessor: existsSync(preprocessor) ? preprocessor : undefined };
}

async function fetchUrl(url: string, sha256: string, log?: Log): Promise<string> {
  const folder = await cached(sha256, async (staging) => {
    log?.(`Downloading ${displayUrl(url)} (first use only)`);
    const model = join(staging, "model.onnx");
    await download(url, model);
    const found = await digestFile(model, displayUrl(url));
    if (found !== sha256)
      throw new HashproofError(`${displayUrl(url)} has the SHA-256 ${found}, not the spec's ${sha256}.`);
    if ((await externalDataOf(model)).length > 0) {
      throw new HashproofError(
        "the model keeps its weights in other files, which one `sha256` cannot vouch for. Use a path or `huggingface`.",
      );
    }
  });
  return join(folder, "model.onnx");
}

/** Hashers that share a model share its download. */
const downloads = new Map<string, Promise<void>>();

async function cached(name: string, fill: (staging: string) => Promise<void>): Promise<string> {
  const folder = join(CACHE_HOME, "models", name);
  if (!existsSync(folder) && !downloads.has(name)) downloads.set(name, fillAtomically(folder, fill));
  await downloads.get(name)?.finally(() => downloads.delete(name));
  return folder;
}
