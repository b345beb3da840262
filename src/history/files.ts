import { existsSync, readFileSync } from "node:fs";

/** Whether two files have the same content, or are both absent. */
export function sameContent(one: string, other: string): boolean {
  const [a, b] = [one, other].map((file) => (existsSync(file) ? readFileSync(file, "base64") : undefined));
  return a === b;
}
