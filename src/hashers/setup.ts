import { existsSync, realpathSync } from "node:fs";
import { sha256Of } from "../support/digest.ts";
import type { Environment } from "../support/environment.ts";
import { resolvePath } from "../support/paths.ts";
import type { Side } from "./base-rule.ts";
import { digestFile } from "./content.ts";
import type { Dependency, HashFunction, Log } from "./define.ts";
import { hasherLabel, withErrorContext } from "./errors.ts";
import { hashers } from "./index.ts";

import { viewRevisions, withViews } from "./views.ts";

/** All that it takes to run one hasher of a spec, as plain data. */
export interface HasherSetup {
  name: string;
  type: string;
  options: Record<string, unknown>;
  /** What the paths in `options` are relative to. */
  folder: string;

  /** For the user's own code, on top of the workers' environment. */
  env?: Environment;
  /** For the user's own code, a digest of every file in its side's repository that could affect it. */
  sources?: string;
  /** Set for the baseline's version of a hasher, which has the same name as today's. */
  side?: "base";
}

/** A hasher with its default options, if its type needs no others. */
export function builtInHasher(type: string): HasherSetup | undefined {
  const schema = hashers.get(type)?.options;
  if (!schema || schema.required?.length) return undefined;
  const defaults = Object.entries(schema.properties).flatMap(([key, option]) =>
    "default" in option ? [[key, option.default]] : [],
  );
  return { name: type, type, options: Object.fromEntries(defaults), folder: process.cwd() };
}

export const membersOfHasher = ({ type, options }: HasherSetup) => hashers.get(type)!.members?.(options) ?? [];

export function filesOf({ type, options }: HasherSetup): Dependency[] {
  return hashers.get(type)!.files?.(options) ?? [];
}

/** The paths of `filesOf`, and any other word of the options that names an existing file or folder. */
export function pathsOf(setup: HasherSetup): string[] {
  // Such a word as "/" is a separator, not the root.
  const isPath = (word: string) => /\w/.test(word) && existsSync(resolvePath(setup.folder, word));
  const mentioned = hashers.get(setup.type)!.mentions?.(setup.options) ?? [];
  return [...filesOf(setup).map(({ path }) => path), ...mentioned.filter(isPath)];
}

/** The hasher as a base rule sees it. `root` is the top of the hasher's tree. */
export function sideOf(setup: HasherSetup & { version?: string }, root: string): Side<HasherSetup["options"]> {
  const { options, version, folder } = setup;
  return { options, version, root, folder: realpathSync.native(folder), paths: pathsOf(setup) };
}

export async function openHasher({ type, options, folder, env }: HasherSetup): Promise<HashFunction> {
  return withViews(await hashers.get(type)!.open(options, (path) => resolvePath(folder, path), env), options);
}

/** Downloads what a hasher needs, and gives the setup with which a worker finds it all on disk. */
export async function prepareHasher(setup: HasherSetup, log?: Log): Promise<HasherSetup> {
  const label = () => hasherLabel(setup);
  const prepare = () => hashers.get(setup.type)!.prepare?.(setup.options, log);
  return { ...setup, options: (await withErrorContext(label, setup, prepare)) ?? setup.options };
}

/** Equal for two setups that give the same hashes: files count by their content, and the spec's place not at all. */
export function fingerprint(setup: HasherSetup, log?: Log): Promise<string> {
  const label = () => hasherLabel(setup);
  return withErrorContext(label, setup, async () => {
    const hasher = hashers.get(setup.type)!;
    const resolve = (path: string) => resolvePath(setup.folder, path);
    const options = structuredClone(setup.options);
    const identified = (await hasher.identify?.(setup.options, resolve, log)) ?? {};
    for (const { key, path } of filesOf(setup).filter(({ key, pattern }) => !pattern && !(key[0]! in identified))) {
      const owner = key.slice(0, -1).reduce((value, step) => value[step] as Record<string, unknown>, options);
      owner[key.at(-1)!] = await digestFile(resolve(path), path);
    }
    Object.assign(options, identified);
    return sha256Of(JSON.stringify([setup.type, hasher.revision, options, ...viewRevisions(options)], sortKeys));
  });
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
