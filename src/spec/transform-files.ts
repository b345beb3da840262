// The files that a transform's parameters name.
import { asName } from "../support/message.ts";
import { resolvePath } from "../support/paths.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import { missingFile } from "./files.ts";
import type { Path, Source } from "./source.ts";

const filesOf = ({ name, params }: Step) => transforms.get(name)!.files?.(params) ?? [];

/** `given` holds the parameters at `at`, sweeps and all, that `steps` were made from. */
export function checkFiles(source: Source, folder: string, at: Path, given: unknown, steps: Step[]): void {
  if (!source.checksFiles) return;
  for (const file of new Set(steps.flatMap(filesOf))) {
    const missing = missingFile(resolvePath(folder, file), asName(file));
    if (missing) source.report([...at, ...(pathTo(given, file) ?? [])], missing);
  }
}

/** A path is part of the case's id, and so of its seed, which its slashes must not change. */
export function withTidyPaths(step: Step): Step {
  const files = filesOf(step);
  const tidy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(tidy);
    if (typeof value !== "string" || !files.includes(value)) return value;
    return value.replaceAll("\\", "/").replace(/^(\.\/+)+/, "");
  };
  return { ...step, params: Object.fromEntries(Object.entries(step.params).map(([key, value]) => [key, tidy(value)])) };
}

function pathTo(value: unknown, text: string): Path | undefined {
  if (value === text) return [];
  for (const [key, inner] of typeof value === "object" && value ? Object.entries(value) : []) {
    const rest = pathTo(inner, text);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
