import { createHash } from "node:crypto";
import type { Image } from "../media/image.ts";
import { resolvePath } from "../support/paths.ts";
import type { Step } from "./define.ts";
import { transforms } from "./index.ts";

export type { Step };

/**
 * Names a case in results and baselines, such as `rotate(degrees=10)+grayscale`. Defaults are left out and the order
 * is the definition's, so neither a rewritten spec nor a parameter added in a later release renames a case.
 */
export function caseId(steps: readonly Step[]): string {
  return steps.map((step) => stepId(step)).join("+");
}

/** Names the cases that differ only in one parameter of the step at `stepIndex`, such as `rotate(degrees=*)`. */
export function curveId(steps: readonly Step[], stepIndex: number, parameter: string): string {
  return steps.map((step, index) => stepId(step, index === stepIndex ? parameter : undefined)).join("+");
}

/** These parameters control how a module runs, not what it does, so they do not name a case. */
const OMITTED_FROM_ID = ["depends-on", "timeout"];

function stepId({ name, params }: Step, wildcard?: string): string {
  if (name === "one-of") return `${name}(${(params.choices as Step[][]).map(caseId).join("|")})`;
  const shown = Object.entries(transforms.get(name)!.params.properties).flatMap(([key, schema]) => {
    if (key === wildcard) return [`${key}=*`];
    const json = JSON.stringify(params[key]);
    if (OMITTED_FROM_ID.includes(key) || json === JSON.stringify((schema as { default?: unknown }).default)) return [];
    return [`${key}=${json.replace(/^"([\w#.-]+)"$/, "$1")}`];
  });
  return shown.length > 0 ? `${name}(${shown.join(",")})` : name;
}

interface ChainContext {
  /** The spec's `seed`. */
  seed: number;
  /** The spec's folder. Paths among the parameters are relative to it. */
  folder: string;
  /** The digest of the fixture's file. */
  sha256: string;
}

export function applyChain(original: Image, steps: readonly Step[], context: ChainContext): Promise<Image> {
  return applySteps(original, steps, context.folder, () => `${context.seed} ${context.sha256} ${caseId(steps)}`);
}

/** Each step's seed is derived from `salt` and the step's index, and only on demand, since most transforms use none. */
async function applySteps(original: Image, steps: readonly Step[], folder: string, salt: () => string): Promise<Image> {
  let image = original;
  for (const [index, { name, params }] of steps.entries()) {
    const stepSeed = () => createHash("sha256").update(`${salt()} ${index}`).digest().readBigInt64LE();
    image = await transforms.get(name)!.apply(image, params, {
      get seed() {
        return stepSeed();
      },
      resolve: (path) => resolvePath(folder, path),
      applySteps: (input, nested) => applySteps(input, nested, folder, () => String(stepSeed())),
    });
  }
  return image;
}
