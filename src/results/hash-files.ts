// Results on disk. Small ones are one file, of format 1. Large ones are of format 2: their hashes are in a folder beside
// the file, each part named by its digest, so that the results of many runs share a part that did not change.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "es-toolkit";
import * as Type from "typebox/type";
import type { Content } from "../support/atomic-write.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { attachLists, DetachedList, detachLists, INLINE_LIMIT } from "./parts.ts";
import { FORMAT, HASH_FIELDS, type Results, ResultsSchema } from "./results.ts";
import { schemaFault, unreadable } from "./stored.ts";

const SPLIT_FORMAT = 2;

export const HASH_FOLDER = "hashes";

export const RESULTS = "hashproof's results";

export const ResultsFileSchema = Type.Object(
  {
    ...ResultsSchema.properties,
    format: Type.Enum([FORMAT, SPLIT_FORMAT], { description: `${SPLIT_FORMAT} if there are \`hashFiles\`.` }),
    hashFiles: Type.Optional(
      Type.Array(DetachedList, { description: `The lists whose parts are the files ${HASH_FOLDER}/SHA256.json.` }),
    ),
  },
  { title: "hashproof results" },
);

export type ResultsFile = Type.Static<typeof ResultsFileSchema>;

/** Where results, or what a private run seals of them, hold hashes. */
export const hashPathsOf = ({ hashers }: { hashers: object }) =>
  Object.keys(hashers).flatMap((name) => HASH_FIELDS.map((field) => ["hashers", name, field]));

const hashFile = (file: string, digest: string) => join(dirname(file), HASH_FOLDER, `${digest}.json`);

/** The files beside `file` that hold its hashes. */
export const hashFilesOf = (file: string, { hashFiles = [] }: ResultsFile) =>
  hashFiles.flatMap(({ parts }) => parts.map((digest) => hashFile(file, digest)));

/** All files to write for the results, with `file` itself last. Hashes of up to `limit` characters stay in it. */
export function filesOfResults(results: Results, file: string, limit = INLINE_LIMIT): [string, Content][] {
  const files = new Map<string, Content>();
  const paths = [...hashPathsOf(results), ["datasets"], ["sealed"], ["sealedParts"]];
  const { rest, lists } = detachLists(results, paths, limit, (part) => {
    const digest = sha256Of(JSON.stringify(part));
    // The text is made again when it is written, so that only one part's is in memory at a time.
    files.set(hashFile(file, digest), (append) => append(JSON.stringify(part)));
    return digest;
  });
  const stored =
    lists.length > 0 || results.sealedParts ? { ...rest, format: SPLIT_FORMAT, hashFiles: lists } : results;
  return [...files, [file, `${JSON.stringify(stored)}\n`]];
}

/** Reads the hashes that belong to the content of `file`. */
export function withHashes({ hashFiles, ...stored }: ResultsFile, file: string): Results {
  if (stored.format === FORMAT) return stored as Results;
  const whole = hashFiles && attachLists({ ...stored, format: FORMAT }, hashFiles, (digest) => readPart(file, digest));
  const fault = whole ? schemaFault(ResultsSchema, whole) : "its `hashFiles` do not fit the rest of it";
  if (fault) throw unreadable(file, RESULTS, fault);
  return whole as Results;
}

function readPart(file: string, digest: string): unknown {
  const path = hashFile(file, digest);
  const [error, bytes] = attempt<Buffer, NodeJS.ErrnoException>(() => readFileSync(path));
  // Nothing is parsed before its digest is checked, so no error can quote another file.
  const [, part] = bytes && sha256Of(bytes) === digest ? attempt(() => JSON.parse(bytes.toString())) : [];
  if (part !== undefined) return part;
  const state = !error ? "is damaged" : error.code === "ENOENT" ? "is missing" : `cannot be read (${error.code})`;
  throw new HashproofError(
    `Cannot read ${quote(file)} as ${RESULTS}: some of its hashes are in ${quote(path)}, which ${state}. ` +
      `Large results need the folder ${quote(HASH_FOLDER)} beside them, so copy, upload or commit the two together.`,
  );
}

/** Removes an earlier run's hashes from an output folder, unless a JSON file there, such as a copy of its results, names them. */
export function removeUnusedHashFiles(folder: string): void {
  const [, names] = attempt(() => readdirSync(join(folder, HASH_FOLDER)));
  let unused = (names ?? []).flatMap((name) => /^([\da-f]{64})\.json$/.exec(name)?.[1] ?? []);
  if (unused.length === 0) return;
  // A file that cannot be read might name any of them, so after an error the rest is kept.
  attempt(() => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory() || !/\.json\b/i.test(entry.name)) continue;
      const bytes = readFileSync(join(folder, entry.name));
      unused = unused.filter((digest) => !bytes.includes(digest));
    }
    for (const digest of unused) rmSync(join(folder, HASH_FOLDER, `${digest}.json`));
  });
}
