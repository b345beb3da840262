import { isDeepStrictEqual } from "node:util";
import { pick } from "es-toolkit";
import * as Type from "typebox/type";
import { expandPattern } from "../hashers/content.ts";
import type { Hasher, OptionProblem } from "../hashers/define.ts";
import { hashers } from "../hashers/index.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import type { StatedRule } from "../metrics/match.ts";
import { asName, textOf } from "../support/message.ts";
import { resolvePath } from "../support/paths.ts";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import { missingFile } from "./files.ts";
import { commonHasherKeys } from "./schema.ts";
import { isMapping, type Source } from "./source.ts";
import { validate } from "./validate.ts";

import { readViews } from "./views.ts";

export interface PlannedHasher extends HasherSetup {
  rule: StatedRule;
  version?: string;
}

/** A whole entry of `hashers`: the type, its options and the common keys. */
export function entrySchema({ type, options, members }: Hasher): Type.TSchema {
  // The members of a combination have their own thresholds and views.
  const common = members ? pick(commonHasherKeys, ["version"]) : commonHasherKeys;
  return {
    ...options,
    properties: { type: Type.Literal(type), ...options.properties, ...common },
    required: ["type", ...(options.required ?? [])],
  };
}

/** Returns the one hasher that the entry defines, or none if a mistake prevents that. */
export function readHasher(source: Source, folder: string, name: string, entry: unknown): PlannedHasher[] {
  const path = ["hashers", name];
  const types = [...hashers.keys()];
  const refuseWithout = (what: string) => source.refuse(path, `hasher ${quote(name)} needs a ${what}`, "key");
  if (!isMapping(entry) || typeof entry.type !== "string") {
    const guess = [entry, name].find((word) => hashers.has(word as string)) ?? "pdq";
    return refuseWithout(`"type", one of ${types.join(", ")}. For example, { type: ${guess} }`);
  }
  const hasher = hashers.get(entry.type);
  if (!hasher)
    return source.refuse([...path, "type"], `unknown hasher type ${quote(entry.type)}. ${suggest(entry.type, types)}`);
  if (Array.isArray(entry.command)) {
    entry.command = entry.command.map((word, index) => literalWord(word, source.typedAt([...path, "command", index])));
  }
  // Users often give a threshold in bits. Validation would read it as a percentage and suggest a useless value.
  if (typeof entry.threshold === "number" && entry.threshold > 1 && entry.threshold < 50) {
    const advice = `For a number of bits, write max-distance: ${Math.floor(entry.threshold)}`;
    return source.refuse([...path, "threshold"], `"threshold" is a similarity from 0 to 1, not a distance. ${advice}`);
  }
  if (!validate(source, path, entrySchema(hasher), entry as unknown)) return [];

  const { type, threshold: given, "max-distance": maxDistance, version, preprocess, views, ...own } = entry;
  const options = { ...own, ...readViews(source, folder, path, entry) };
  const setup = { name, type, options, folder };
  const mistakes = [...(hasher.check?.(options) ?? []), ...(source.checksFiles ? missingFilesOf(setup) : [])];
  for (const { key, message } of mistakes) source.report([...path, ...key], message);
  if (options.views && own.compare !== undefined)
    source.report(
      [...path, "views"],
      '"compare" takes one answer for each image. Make the views in the hasher itself.',
      "key",
    );
  const planned = (rule: StatedRule): PlannedHasher[] => [
    { ...setup, rule, ...(version !== undefined && { version: source.typedAt([...path, "version"]) }) },
  ];
  if (typeof maxDistance === "number" && own.compare !== undefined)
    return source.refuse(
      [...path, "max-distance"],
      '"compare" gives a similarity, and no distance. Give a "threshold".',
      "key",
    );
  if (typeof maxDistance === "number") {
    return given === undefined
      ? planned({ maxDistance })
      : source.refuse(
          [...path, "max-distance"],
          '"max-distance" takes the place of "threshold". Keep only one.',
          "key",
        );
  }
  const threshold = (given as number | undefined) ?? hasher.defaultThreshold(options);
  if (threshold === undefined)
    return refuseWithout('"threshold", because it has no default. For example, threshold: 0.9');
  return planned({ threshold, ...(given === undefined && { metric: hasher.defaultThresholdMetric }) });
}

export function missingFilesOf(setup: HasherSetup): OptionProblem[] {
  return filesOf(setup).flatMap(({ key, path, pattern }) => {
    if (pattern && expandPattern(setup.folder, path).length > 0) return [];
    const advice = /^https?:/.test(path) ? "A download is written { url, sha256 }." : undefined;
    const missing = missingFile(resolvePath(setup.folder, path), asName(path), advice);
    return missing ? [{ key, message: textOf(missing) }] : [];
  });
}

/** Restores the text of a command's argument, since YAML reads 1.10 as a number and {file} as a mapping. */
function literalWord(word: unknown, typed: string | undefined): unknown {
  return isDeepStrictEqual(word, { file: null }) ? "{file}" : (typed ?? word);
}
