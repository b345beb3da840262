import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { memoize } from "es-toolkit";
import { CACHE_HOME } from "../support/cache-home.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { type NativePackage, pinnedVersion } from "./pinned.ts";

const require = createRequire(import.meta.url);

/** The lockfile that the bundle carries for one native package. */
export function readLockfile(name: NativePackage): string {
  return readFileSync(new URL(`./native/${name}.lock.json`, import.meta.url), "utf8");
}

/** Where hashproof installs a native package for itself. */
export function installFolder(name: NativePackage): string {
  const root = process.env.HASHPROOF_NATIVE || join(CACHE_HOME, "native");
  const lock = sha256Of(readLockfile(name)).slice(0, 12);
  return resolve(root, `${name}-${pinnedVersion[name]}-${process.platform}-${process.arch}-${lock}`);
}

/**
 * The folder of a native package, if it is there. Another version would give other pixels, so only the pinned one
 * counts. With HASHPROOF_NATIVE set nothing else is searched, which keeps the Action out of the workspace under test.
 */
export function locate(name: NativePackage): string | undefined {
  const beside = process.env.HASHPROOF_NATIVE ? [] : (require.resolve.paths(name) ?? []);
  const pinnedIn = (modules: string) => {
    const manifest = join(modules, name, "package.json");
    return existsSync(manifest) && require(manifest).version === pinnedVersion[name] ? join(modules, name) : undefined;
  };
  return beside.map(pinnedIn).find(Boolean) ?? pinnedIn(join(installFolder(name), "node_modules"));
}

/** The message is the package's name. The pool then installs that package and runs the task again. */
export class NotInstalled extends HashproofError {
  readonly missing: NativePackage;

  constructor(missing: NativePackage) {
    super(`${missing} is not installed.`);
    this.missing = missing;
  }
}

function load<Module>(name: NativePackage, entry = ""): Module {
  const folder = locate(name);
  if (!folder) throw new NotInstalled(name);
  try {
    return createRequire(join(folder, "package.json"))(entry || name);
  } catch (error) {
    throw new HashproofError(`${name} does not load on ${process.platform}-${process.arch}: ${messageOf(error)}`);
  }
}

type Sharp = typeof import("sharp").default;

export const loadSharp: () => Sharp = memoize(() => {
  const sharp = load<Sharp>("sharp");
  // The worker pool already fills every core, and no operation is ever repeated.
  sharp.concurrency(1);
  sharp.cache(false);
  return sharp;
});

export type OnnxRuntime = typeof import("onnxruntime-node");

export function loadOnnxRuntime(): OnnxRuntime {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return load<OnnxRuntime>("onnxruntime-node");
}

export interface HeifImage {
  handle: unknown;
  get_width(): number;
  get_height(): number;
  /** Fills `target` with RGBA. `done` gets null on failure. */
  display(target: { width: number; height: number; data: Uint8ClampedArray }, done: (result: unknown) => void): void;
  free(): void;
}

interface Libheif {
  HeifDecoder: new () => { decoder: unknown; decode(bytes: Uint8Array): HeifImage[] };
  heif_context_free(context: unknown): void;
  heif_image_handle_is_primary_image(handle: unknown): number;
}

export function loadLibheif(): Libheif {
  return load<Libheif>("libheif-js", "./wasm-bundle.js");
}
