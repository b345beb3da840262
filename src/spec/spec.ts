import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { DecodeMode } from "../media/image.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import type { Step } from "../transforms/chain.ts";
import { checkCombinations, checkListHashers } from "./combinations.ts";
import { type DatabasePlan, readDatabases } from "./databases.ts";
import { type DatasetInput, type DatasetPlan, readDatasets } from "./datasets.ts";
import { type DistinctInput, type DistinctPlan, readDistinct } from "./distinct.ts";
import { type PlannedHasher, readHasher } from "./hasher.ts";
import { digestPair, type NamedPair, readPairs } from "./pairs.ts";
import { type Regression, readRegression } from "./regression.ts";
import { type Outline, OutlineSchema } from "./schema.ts";
import { isMapping, parseSource, type Source } from "./source.ts";
import { type Case, readTest, type Test } from "./tests.ts";
import { MAX_CASES, readTransform, tooManyCases } from "./transform.ts";
import { validate } from "./validate.ts";

const MAX_SPEC_BYTES = 1 << 20;

/** A valid spec with its sweeps expanded. */
export interface Spec {
  file: string;
  /** The folder that the spec's paths are relative to. */
  folder: string;
  decode: DecodeMode;
  maxSize?: number;
  seed: number;
  /** Absent if the spec does not set it. */
  private?: boolean;
  setup?: { lines: string[]; seconds: number };
  /** `file` is the path as written in the spec. */
  snapshot?: { file: string; line: number };
  hashers: PlannedHasher[];
  cases: Case[];
  distinct: DistinctPlan;
  pairs: { digest: string; hashers: string[] }[];
  datasets: DatasetPlan[];
  databases: DatabasePlan[];
  regression: Regression;
}

/** A `Spec` is plain data. This adds the entries that name images, and the source for reporting mistakes in them. */
export interface ParsedSpec extends Spec {
  imageEntries: Pick<DistinctInput, "extra" | "same"> & {
    fixtures?: string | string[];
    datasets: Record<string, DatasetInput>;
    pairs: NamedPair[];
    source: Source;
  };
}

interface ReadOptions {
  /** Whether the files that hashers and transforms name must exist. By default they must, unless there is a `setup`. */
  checkFiles?: boolean;
}

export async function readSpec(file: string, options?: ReadOptions): Promise<ParsedSpec> {
  return parseSpec(await readSpecText(file), file, options);
}

export async function readSpecText(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (!found || found.isDirectory())
    throw new HashproofError(`There is no spec file at ${quote(file)}. \`hashproof init\` writes one.`);
  if (found.size > MAX_SPEC_BYTES) throw new HashproofError(`${quote(file)} is past a spec's limit of 1 MiB.`);
  return new TextDecoder().decode(await readFile(file));
}

/** Whether a spec says `private: true`. It works on a spec with mistakes too, whose errors may name images. */
export function saysPrivate(text: string): boolean {
  try {
    return text.includes("private") && Boolean((parseSource(text, "").value as Outline).private);
  } catch {
    return false;
  }
}

/** `file` names the text in errors, and the text's paths are relative to it. */
export function parseSpec(text: string, file: string, { checkFiles }: ReadOptions = {}): ParsedSpec {
  const source = parseSource(text, file);
  const folder = dirname(resolve(file));
  // The sections are read even if the outline is invalid, so that one run shows every mistake.
  const parts = isMapping(source.value) ? source.value : {};
  source.checksFiles = checkFiles ?? parts.setup === undefined;
  // YAML reads the commands `true` and `false` as booleans.
  if (Array.isArray(parts.setup))
    parts.setup = parts.setup.map((line, index) =>
      typeof line === "boolean" ? source.typedAt(["setup", index]) : line,
    );
  validate(source, [], outlineFor(source.value), source.value);
  const entries = isMapping(parts.hashers) ? parts.hashers : {};
  const names = Object.keys(entries);
  const hashers = Object.entries(entries).flatMap(([name, entry]) => readHasher(source, folder, name, entry));
  checkCombinations(source, hashers, names);
  const cases: Case[] = [];
  for (const [index, test] of (Array.isArray(parts.tests) ? parts.tests : []).entries()) {
    if (isMapping(test)) cases.push(...readTest(source, folder, ["tests", index], test as Test, names));
    if (cases.length > MAX_CASES) {
      source.report(["tests", index], tooManyCases(cases.length));
      break;
    }
  }
  const regression = readRegression(source, parts.regression, names);
  source.throwIfReported();

  const outline = source.value as Outline;
  const { decode, seed, distinct, fixtures, datasets = {}, setup, snapshot } = outline;
  const plan = readDistinct(source, distinct, names);
  const pairs = readPairs(source, folder, outline.pairs, names);
  const datasetPlans = readDatasets(source, datasets, names, plan.gate);
  const databases = readDatabases(source, outline.databases ?? {}, names);
  checkListHashers(source, databases, hashers);
  source.throwIfReported();
  return {
    file,
    folder,
    decode,
    maxSize: outline["max-size"],
    seed,
    private: outline.private,
    setup: setup === undefined ? undefined : { lines: [setup].flat(), seconds: outline["setup-timeout"] },
    snapshot: snapshot === undefined ? undefined : { file: snapshot, line: source.lineOf(["snapshot"]) },
    hashers,
    cases,
    distinct: plan,
    pairs: pairs.map(digestPair),
    datasets: datasetPlans,
    databases,
    regression,
    imageEntries: { source, ...(typeof distinct === "object" && distinct), fixtures, pairs, datasets },
  };
}

/** Compiling the schema dominates the time to read a spec, so sections that `value` omits keep only their defaults. */
function outlineFor(value: unknown): typeof OutlineSchema {
  const sections = Object.entries(OutlineSchema.properties).map(([key, section]) => {
    const { default: fallback, examples } = section as { default?: unknown; examples?: unknown };
    return [key, isMapping(value) && key in value ? section : { default: fallback, examples }];
  });
  const onlyDatasets =
    isMapping(value) && "datasets" in value && !("databases" in value) && [value.tests ?? []].flat().length === 0;
  const required = [...(onlyDatasets ? [] : ["fixtures"]), ...OutlineSchema.required];
  return { ...OutlineSchema, required, properties: Object.fromEntries(sections) } as typeof OutlineSchema;
}

/** A transform or chain on its own, as the `transform` command takes it. */
export function parseChain(text: string): Step[] {
  const source = parseSource(text, "transform");
  const [steps, ...others] = readTransform(source, process.cwd(), [], source.value).chains;
  if (others.length > 0) source.report([], "a sweep or a range makes several images. Give each parameter one value.");
  source.throwIfReported();
  return steps!;
}
