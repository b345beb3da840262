import { randomUUID } from "node:crypto";
import type { Comparer } from "../modules/comparer.ts";
import { resolvePath } from "../support/paths.ts";
import { digestFile } from "./content.ts";
import type { HasherSetup } from "./setup.ts";

/** The hasher's `compare` function, if it has one. */
export async function comparerOf({ options, folder, env }: HasherSetup): Promise<Comparer | undefined> {
  const { compare: name, timeout } = options as { compare?: string; timeout: number };
  if (name === undefined) return undefined;
  const file = resolvePath(folder, name);
  return { file, name, digest: await digestFile(file, name), id: randomUUID(), timeout, env };
}
