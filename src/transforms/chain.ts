import { createHash } from "node:crypto";
import type { Image } from "../image/image.ts";
import { resolvePath } from "../paths.ts";
import { transforms } from "./index.ts";

/** A transform with one value for each parameter, defaults included. */
export interface Step {
  name: string;
  params: Record<string, unknown>;
}

/**
 * Names a case in results and baselines, such as `rotate(degrees=10)+grayscale`. Defaults are left out and the order
 * is the definition's, so neither a rewritten spec nor a parameter added in a later release renames a case.
 */
export function caseId(steps: readonly Step[]): string {
  return steps.map(stepId).join("+");
}

function stepId({ name, params }: Step): string {
  const shown = Object.entries(transforms.get(name)!.params.properties).flatMap(([key, schema]) => {
    const json = JSON.stringify(params[key]);
    if (json === JSON.stringify((schema as { default?: unknown }).default)) return [];
    return [`${key}=${json.replace(/^"([\w#.-]+)"$/, "$1")}`];
  });
  return shown.length > 0 ? `${name}(${shown.join(",")})` : name;
}

export interface ChainContext {
  /** The spec's. */
  seed: number;
  /** The spec's, which paths among the parameters are relative to. */
  folder: string;
  /** The fixture's. */
  sha256: string;
}

export async function applyChain(
  original: Image,
  steps: readonly Step[],
  { seed, folder, sha256 }: ChainContext,
): Promise<Image> {
  const id = caseId(steps);
  const resolve = (path: string) => resolvePath(folder, path);
  let image = original;
  for (const [index, { name, params }] of steps.entries()) {
    const digest = createHash("sha256").update(`${seed} ${sha256} ${id} ${index}`).digest();
    image = await transforms.get(name)!.apply(image, params, { seed: digest.readBigInt64LE(), resolve });
  }
  return image;
}
