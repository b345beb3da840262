import { resolve } from "node:path";

/** A path of the spec, which may have been typed on Windows, as one that opens here. */
export function resolvePath(folder: string, path: string): string {
  return resolve(folder, path.replaceAll("\\", "/"));
}
