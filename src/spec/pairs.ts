import { posix } from "node:path";
import * as Type from "typebox/type";
import { sha256Of } from "../support/digest.ts";
import { asName, asPath, type Message, message } from "../support/message.ts";
import { mapping } from "../support/schema.ts";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import { findHeader, rowReporter, tablesOf } from "./csv.ts";
import { HasherNames } from "./distinct.ts";
import { locate, missingFile } from "./files.ts";
import { readHasherNames } from "./hasher-names.ts";
import type { Source } from "./source.ts";

const EXPECTS = ["match", "differ"] as const;
const COLUMNS = ["a", "b", "expect"];

const Pair = Type.Array(Type.String({ minLength: 1 }), { minItems: 2, maxItems: 2, examples: [["a.jpg", "b.jpg"]] });
const pairList = (description: string) =>
  Type.Optional(Type.Array(Pair, { minItems: 1, description, examples: [[["a.jpg", "b.jpg"]]] }));

export const PairsSchema = mapping(
  {
    match: pairList("Pairs of files that must match, such as real re-uploads."),
    differ: pairList("Pairs that must not, such as known collisions and look-alikes."),
    file: Type.Optional(
      Type.String({
        minLength: 1,
        description: "A CSV file of more pairs, with the columns a, b and expect.",
        examples: ["pairs.csv"],
      }),
    ),
    hashers: Type.Optional(HasherNames),
  },
  { minProperties: 1, description: "Files that must or must not match.", examples: [{ match: [["a.jpg", "b.jpg"]] }] },
);

export interface NamedPair {
  /** As the user typed them. */
  paths: [string, string];
  expect: (typeof EXPECTS)[number];
  hashers: string[];
  /** The line of the spec that lists the pair, or that names its CSV file. */
  line: number;
  /** Set if a CSV file lists it. Unlike the spec, that file is private in a private run. */
  fromFile?: true;
  /** Reports a mistake where the user typed the pair. */
  report(mistake: Message): void;
}

/** Lets a later run tell that a pair was dropped. It is a digest, because file names may be private. */
export function digestPair({ paths, expect, hashers }: NamedPair): { digest: string; hashers: string[] } {
  const normal = paths.map((path) => posix.join(path.normalize().replaceAll("\\", "/"), ".")).sort();
  return { digest: sha256Of(JSON.stringify([expect, normal])).slice(0, 12), hashers };
}

/** `given` must already be valid by `PairsSchema`. */
export function readPairs(
  source: Source,
  folder: string,
  given: Type.Static<typeof PairsSchema> | undefined,
  known: string[],
): NamedPair[] {
  if (!given) return [];
  const hashers = readHasherNames(source, ["pairs", "hashers"], given.hashers, known);
  const inline = EXPECTS.flatMap((expect) =>
    (given[expect] ?? []).map((paths, index) => {
      const at = ["pairs", expect, index];
      const report = (mistake: Message) => source.report(at, mistake);
      return { paths: paths as [string, string], expect, line: source.lineOf(at), report };
    }),
  );
  if (inline.length === 0 && given.file === undefined)
    source.report(["pairs"], 'no pair is listed. Add "match", "differ" or "file".');
  const fromFile = given.file === undefined ? [] : readCsv(source, folder, given.file);
  return [...inline, ...fromFile].map((pair) => ({ ...pair, hashers }));
}

function readCsv(source: Source, folder: string, name: string): Omit<NamedPair, "hashers">[] {
  const at = ["pairs", "file"];
  const refuse = (mistake: string | Message) => source.refuse(at, mistake);
  const file = locate(folder, name);
  const missing = missingFile(file, asName(name));
  if (missing) return refuse(missing);
  const headings = COLUMNS.map((column) => new RegExp(`^${column}$`, "i"));
  const table = findHeader(tablesOf(file), headings);
  if (!table)
    return refuse(`${quote(name)} has no header row. Save it as UTF-8 CSV with the columns ${COLUMNS.join(", ")}.`);
  if (table.fault) return refuse(`${quote(name)}, ${table.fault}`);
  if (table.rows.length === 0) return refuse(`${quote(name)} lists no pair. Add rows below its header.`);

  const reportRow = rowReporter(source, at, name);
  return table.rows.flatMap((row) => {
    const report = (mistake: Message) => reportRow(row, mistake);
    const [a = "", b = "", word = ""] = table.columns.map((column) => row.cells[column]);
    const expect = EXPECTS.find((each) => each === word.toLowerCase());
    if (a && b && expect)
      return [{ paths: [a, b] as [string, string], expect, line: source.lineOf(at), report, fromFile: true }];
    // If the columns are out of order, this cell may contain the name of an image, so it is marked as a path.
    if (a && b) report(message`"expect" cannot be ${asPath(word)}. ${suggest(word, EXPECTS)}`);
    else report(['it needs a path under both "a" and "b".']);
    return [];
  });
}
