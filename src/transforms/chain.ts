import { createHash } from "node:crypto";
import type { Image } from "../media/image.ts";
import { resolvePath } from "../support/paths.ts";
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
  return steps.map((step) => stepId(step)).join("+");
}

/** Names the cases that differ only in one parameter of the step `link`, such as `rotate(degrees=*)`. */
export function curveId(steps: readonly Step[], link: number, parameter: string): string {
  return steps.map((step, index) => stepId(step, index === link ? parameter : undefined)).join("+");
}

const NO_PART_OF_THE_EDIT = ["depends-on", "timeout"];

function stepId({ name, params }: Step, open?: string): string {
  if (name === "one-of") return `${name}(${(params.choices as Step[][]).map(caseId).join("|")})`;
  const shown = Object.entries(transforms.get(name)!.params.properties).flatMap(([key, schema]) => {
    if (key === open) return [`${key}=*`];
    const json = JSON.stringify(params[key]);
    if (NO_PART_OF_THE_EDIT.includes(key) || json === JSON.stringify((schema as { default?: unknown }).default))
      return [];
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

export function applyChain(
  original: Image,
  steps: readonly Step[],
  { seed, folder, sha256 }: ChainContext,
): Promise<Image> {
  return applySteps(
    original,
    steps,
    () => `${seed} ${sha256} ${caseId(steps)}`,
    (path) => resolvePath(folder, path),
  );
}

/** Each step's seed follows from `salt` and its place. */
export async function applySteps(
  original: Image,
  steps: readonly Step[],
  salt: () => string,
  resolve: (path: string) => string,
): Promise<Image> {
  let image = original;
  for (const [index, { name, params }] of steps.entries()) {
    image = await transforms.get(name)!.apply(image, params, {
      // Most transforms never ask.
      get seed() {
        return createHash("sha256").update(`${salt()} ${index}`).digest().readBigInt64LE();
      },
      resolve,
    });
  }
  return image;
}
