import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/** Whether two files have the same content, or are both absent. */
export function sameContent(one: string, other: string): boolean {
  const [a, b] = [one, other].map((file) => (existsSync(file) ? readFileSync(file, "base64") : undefined));
  return a === b;
}
