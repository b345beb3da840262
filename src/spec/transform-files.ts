// The files that a transform's parameters name.
import { mapValues } from "../support/collections.ts";
import { asName } from "../support/message.ts";
import { resolvePath } from "../support/paths.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import { missingFile } from "./files.ts";
import type { Path, Source } from "./source.ts";

const filesOf = ({ name, params }: Step) => transforms.get(name)!.files?.(params) ?? [];

/** Reports the missing files of `steps`. `given` is the parameters as written at `at`, before sweeps were expanded. */
export function checkFiles(source: Source, folder: string, at: Path, given: unknown, steps: Step[]): void {
  if (!source.checksFiles) return;
  for (const file of new Set(steps.flatMap(filesOf))) {
    const missing = missingFile(resolvePath(folder, file), asName(file));
    if (missing) source.report([...at, ...(pathTo(given, file) ?? [])], missing);
  }
}

/** A path is part of the case's id and so of its seed, which must not depend on how the slashes were typed. */
export function withNormalizedPaths(step: Step): Step {
  const files = filesOf(step);
  const normalize = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(normalize);
    if (typeof value !== "string" || !files.includes(value)) return value;
    return value.replaceAll("\\", "/").replace(/^(\.\/+)+/, "");
  };
  return { ...step, params: mapValues(step.params, normalize) };
}

function pathTo(value: unknown, text: string): Path | undefined {
  if (value === text) return [];
  for (const [key, inner] of typeof value === "object" && value ? Object.entries(value) : []) {
    const rest = pathTo(inner, text);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
