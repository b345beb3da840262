// What module and command hashers have in common.
import * as Type from "typebox/type";
import { isFile } from "../../support/paths.ts";
import { oneOrMany } from "../../support/schema.ts";
import { timeout } from "../../support/timeout.ts";
import { digestPatterns } from "../content.ts";
import type { Dependency, OptionProblem, Resolve } from "../define.ts";
import { type LaunchOptions, parseCommand } from "./base/launch.ts";
import { ownBaseRule } from "./base/rule.ts";

import { ENCODINGS } from "./notation.ts";

export const ownOptions = {
  "depends-on": Type.Optional(
    oneOrMany(Type.String({ minLength: 1 }), {
      minItems: 0,
      description:
        "The files, folders and globs that decide its hashes; `!` excludes. Without this key they are never cached.",
      examples: [["hash.py", "uv.lock"]],
    }),
  ),
  bits: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 65_536,
      description: "The hash's length, if that is not four bits for each hex digit of an answer.",
    }),
  ),
  encoding: Type.Optional(
    Type.Enum(ENCODINGS, {
      description: "The notation of an answer in text; `hex` by default. `decimal` may be signed, and needs `bits`.",
    }),
  ),
  compare: Type.Optional(
    Type.String({
      minLength: 1,
      description:
        "A JavaScript module whose default export takes two answers, and returns their similarity from 0 to 1.",
      examples: ["similarity.mjs"],
    }),
  ),
  timeout,
};

type OwnOptions = Type.Static<Type.TObject<typeof ownOptions>>;

const patternsOf = (options: OwnOptions) => [options["depends-on"] ?? []].flat();

export const ownFilesOf = (options: OwnOptions): Dependency[] => [
  ...(options.compare === undefined ? [] : [{ key: ["compare"], path: options.compare }]),
  ...dependenciesOf(options),
];

function dependenciesOf(options: OwnOptions): Dependency[] {
  const keyOf = (index: number) => (Array.isArray(options["depends-on"]) ? ["depends-on", index] : ["depends-on"]);
  return patternsOf(options).flatMap((path, index) =>
    path.startsWith("!") ? [] : [{ key: keyOf(index), path, pattern: true }],
  );
}

/** A file among the `words` that the hasher is given, such as its script or weights, counts as if `depends-on` listed it. */
export async function identifyOwn(options: OwnOptions, words: string[], resolve: Resolve) {
  const named = words.filter((word) => isFile(resolve(word)));
  return { "depends-on": await digestPatterns(resolve("."), [...named, ...patternsOf(options)]), timeout: undefined };
}

function checkOwn({ compare, encoding, bits }: OwnOptions): OptionProblem[] {
  if (compare !== undefined) {
    const unused = [...(encoding ? ["encoding"] : []), ...(bits ? ["bits"] : [])];
    return unused.map((key) => ({
      key: [key],
      message: `"compare" gets the answers as they are, so "${key}" has no effect. Remove it.`,
    }));
  }
  const message = 'a decimal number does not show its length, so it needs "bits". For example, bits: 64';
  return encoding === "decimal" && !bits ? [{ key: ["encoding"], message }] : [];
}

export const ownTraits = {
  check: checkOwn,
  revision: 1,
  ownCode: true,
  defaultThresholdMetric: "hamming",
  baseRule: ownBaseRule,
  wrapper: (options: LaunchOptions & OwnOptions) => [...parseCommand(options).code, ...[options.compare ?? []].flat()],
  excludes: (options: OwnOptions) => patternsOf(options).flatMap((path) => (path.startsWith("!") ? path.slice(1) : [])),
  defaultThreshold: ({ compare }: OwnOptions) => (compare === undefined ? 0.85 : undefined),
  // A `depends-on` with only exclusions does not claim to list every file that matters.
  cacheable: (options: OwnOptions) =>
    options["depends-on"] !== undefined && (patternsOf(options).length === 0 || dependenciesOf(options).length > 0),
};
