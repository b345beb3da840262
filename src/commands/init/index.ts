import { randomUUID } from "node:crypto";
import { lstatSync, rmSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onExit } from "signal-exit";
import { findDataset } from "../../dataset/dataset.ts";
import type { MeasureOptions } from "../../measure/measure.ts";
import { provide } from "../../native/install.ts";
import { SpecError } from "../../spec/source.ts";
import { readSpec } from "../../spec/spec.ts";
import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { HashproofError, partsOf } from "../../support/errors.ts";
import { asPath, type Message, message, textOf } from "../../support/message.ts";
import { isFolder, isInside, nameIn, resolvePath } from "../../support/paths.ts";
import { count, oneLine, quote, someNames } from "../../support/text.ts";
import { hashImages } from "../hash.ts";
import { run } from "../run.ts";
import { findFiles, guessFixtures } from "./images.ts";
import { draftModel, type HasherDraft } from "./model.ts";
import { surveyRepository } from "./repository.ts";
import { type SpecDraft, specText, thresholdFor } from "./spec-text.ts";
import { checkAction, workflowFile, workflowText } from "./workflow.ts";

export interface InitOptions extends MeasureOptions {
  /** Where the spec goes; the current folder by default. The other paths are relative to it. */
  folder?: string;
  /** Entries for the spec's `fixtures`; by default the folder with the most images. */
  fixtures?: string[];
  /** ONNX files; by default those that are found. */
  model?: string[];
  /** What the workflow's `uses` names. */
  action?: string;
}

export interface Initialised {
  /** The new files, the spec first. */
  written: string[];
  /** What the user should know or check. */
  notes: string[];
}

const PLACEHOLDER_ACTION = "OWNER/hashproof@v1";
const MAX_MODELS = 3;
const SCHEMA_COPY = "hashproof.schema.json";

const exists = (file: string) => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** An error's message without the file and line of the draft spec, which the user never sees. */
const withoutLocation = (error: unknown): Message =>
  error instanceof SpecError ? [error.problems.map((each) => oneLine(each.message)).join("\n")] : partsOf(error);

/** Writes a first spec, measured on the images that are there, and a workflow. It overwrites nothing. */
export async function init(options: InitOptions = {}): Promise<Initialised> {
  const folder = resolve(options.folder ?? ".");
  if (!isFolder(folder)) throw new HashproofError(`There is no folder ${quote(folder)}.`);
  const specFile = join(folder, DEFAULT_SPEC);
  if (exists(specFile)) throw new HashproofError(`${quote(specFile)} is already there. Move it away to start again.`);
  const action = options.action ?? PLACEHOLDER_ACTION;
  checkAction(action);

  const notes: string[] = [];
  const schemaFile = fileURLToPath(new URL("../schemas/spec.schema.json", import.meta.url));
  // A path to a schema outside the project would work only on this machine, so such a schema is copied.
  const schemaIsInProject = isInside(folder, schemaFile);
  const entries = options.fixtures ?? [await guessFixtures(folder)];
  const plan: SpecDraft = {
    fixtures: entries.length === 1 ? entries[0]! : entries,
    hashers: [],
    schema: `./${schemaIsInProject ? nameIn(folder, schemaFile) : SCHEMA_COPY}`,
  };
  const spec = await measuredSpec(folder, plan, options, notes);
  const files = new Map([[specFile, spec.text]]);
  if (!schemaIsInProject) files.set(join(folder, SCHEMA_COPY), await readFile(schemaFile, "utf8"));
  const repository = await surveyRepository(folder, spec.files);
  files.set(workflowFile(repository), workflowText(action, repository));
  if (repository.ignored.length > 0)
    notes.push(
      `git ignores ${someNames(repository.ignored)}: commit what the spec names, or fetch it in the workflow.`,
    );

  const written: string[] = [];
  for (const [file, text] of files) {
    if (exists(file)) {
      notes.push(`Left ${quote(nameIn(".", file))} as it is.`);
      continue;
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
    written.push(nameIn(".", file));
    if (text.includes(PLACEHOLDER_ACTION))
      notes.push("In the workflow, replace OWNER by the account that hosts hashproof.");
    if (text.includes(" CHECK: "))
      notes.push("See the spec's lines marked CHECK: a model does not state all that it needs.");
  }
  return { written, notes };
}

/**
 * Measures draft specs, which are written to the final spec's folder so that relative paths mean the same. Returns the
 * final text, and `files`: the models, and one fixture for each file extension.
 */
async function measuredSpec(
  folder: string,
  plan: SpecDraft,
  options: InitOptions,
  notes: string[],
): Promise<{ text: string; files: string[] }> {
  const spec = join(folder, `.hashproof-${randomUUID()}.yml`);
  const remove = () => rmSync(spec, { force: true });
  const forget = onExit(remove);
  const draft = (hashers: HasherDraft[]) => writeFile(spec, specText({ ...plan, hashers }));
  const builtIn = (type: string): HasherDraft => ({ name: type, entry: { type }, comments: {} });
  try {
    await draft([builtIn("pdq")]);
    const fixtures = (await findDataset(await readSpec(spec))).items;
    const models = await usableModels(folder, options, notes, async (model) => {
      await draft([model]);
      await hashImages([fixtures[0]!.file], { spec, log: options.log });
    });
    const hashers = [...models, builtIn("pdq"), ...(models.length === 0 ? [builtIn("phash")] : [])];
    const measure = () => draft(hashers).then(() => run({ ...options, spec }));
    const first = await measure();
    for (const { name, entry } of models) entry.threshold = thresholdFor(first.hashers[name]!);
    const names = someNames(Object.keys(first.hashers), hashers.length);
    const entries = someNames([plan.fixtures].flat());
    notes.unshift(`Measured ${names} on ${count(fixtures.length, "image")} from ${entries}.`);
    const onePerExtension = new Map(fixtures.map(({ path }) => [extname(path), path])).values();
    return {
      text: specText({ ...plan, hashers }, models.length > 0 ? await measure() : first),
      files: [...onePerExtension, ...models.map(({ entry }) => String(entry.model))],
    };
  } catch (error) {
    throw error instanceof HashproofError ? new HashproofError(withoutLocation(error)) : error;
  } finally {
    forget();
    remove();
  }
}

/** A model that fails to hash an image is an error if the user named it, and is left out with a note otherwise. */
async function usableModels(
  folder: string,
  { model: named, log }: InitOptions,
  notes: string[],
  attempt: (model: HasherDraft) => Promise<void>,
): Promise<HasherDraft[]> {
  const paths = named?.map((path) => nameIn(folder, resolvePath(folder, path))) ?? (await findFiles(folder, "*.onnx"));
  const models: HasherDraft[] = [];
  for (const path of paths) {
    if (!named && models.length === MAX_MODELS) {
      notes.push(`Took the first ${MAX_MODELS} models. Choose others with --model.`);
      break;
    }
    await provide("onnxruntime-node", log);
    let name = basename(path).replace(/\.onnx$/i, "");
    while (name === "pdq" || models.some((other) => other.name === name)) name += "-2";
    try {
      const { entry, comments } = await draftModel(folder, path);
      const model = {
        name,
        entry: { ...entry, threshold: 1 },
        comments: { ...comments, threshold: "The cosine from which two images match, measured on the fixtures." },
      };
      await attempt(model);
      models.push(model);
    } catch (error) {
      if (named) throw new HashproofError(message`Cannot use ${asPath(path)}: ${withoutLocation(error)}`);
      notes.push(oneLine(`Left out ${quote(path)}: ${textOf(withoutLocation(error))}`));
    }
  }
  return models;
}
