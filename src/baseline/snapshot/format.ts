// A snapshot as text: a header, and then sorted lines, each a word and a JSON object.

import { attempt } from "es-toolkit";
import * as Type from "typebox/type";
import { Matched } from "../../results/anchor.ts";
import { Rule } from "../../results/comparison.ts";
import { DatabaseFacts } from "../../results/databases.ts";
import { LabelledImage } from "../../results/datasets.ts";
import { DeclinedCounts } from "../../results/results.ts";
import { schemaFault } from "../../results/stored.ts";
import { HashproofError } from "../../support/errors.ts";
import { quote } from "../../support/text.ts";

/** Format 2 adds the lines of datasets and databases. A snapshot without them is written as format 1, which older releases read. */
const SNAPSHOT_FORMAT = 2;

const headerOf = (format: number) =>
  `# hashproof snapshot, format ${format}. \`hashproof run --update\` writes it; do not edit it by hand.`;
const ANY_HEADER = /^# hashproof snapshot, format (\d+)\b/m;

const LINES = {
  case: Type.Object({ hasher: Type.String(), id: Type.String(), signature: Type.String() }),
  database: Type.Object({ hasher: Type.String(), name: Type.String(), ...DatabaseFacts.properties }),
  hash: Type.Object({
    hasher: Type.String(),
    fixture: Type.String(),
    hash: Type.String(),
    /** For each of the hasher's cases, in the order of their ids: a Hamming distance, or a cosine. */
    copies: Type.Array(Type.Number()),
    orientations: Type.Optional(Type.Array(Type.String())),
    sha256: Type.String(),
    /** The names of the lists in which it matches an entry. */
    hits: Type.Optional(Type.Array(Type.String())),
    /** The anchor's scores in the order of `copies`, if they differ from this line's own. */
    anchor: Type.Optional(Type.Object({ copies: Type.Array(Type.Number()), matched: Matched })),
  }),
  hasher: Type.Object({
    name: Type.String(),
    version: Type.Optional(Type.String()),
    /** Absent for the user's own code, where any edit would change it. */
    fingerprint: Type.Optional(Type.String()),
    metric: Type.String(),
    length: Type.Integer({ minimum: 1 }),
    modelBytes: Type.Optional(Type.Integer({ minimum: 0 })),
    threshold: Type.Number(),
    declined: Type.Optional(DeclinedCounts),
    distinct: Type.Optional(
      Type.Object({
        pairs: Type.Integer(),
        falseMatches: Type.Integer(),
        rateLowerBound: Type.Number(),
        rateUpperBound: Type.Number(),
      }),
    ),
  }),
  /** One image of a dataset. */
  image: Type.Object({ dataset: Type.String(), ...LabelledImage.properties }),
  /** One hasher's hash of a dataset's image, followed by any other orientations. */
  imageHash: Type.Object({ hasher: Type.String(), digest: Type.String(), hash: Type.Array(Type.String()) }),
  /** Present if the lines were sealed with a secret, and not with the key that is derived from the images. */
  key: Type.Object({ kind: Type.Literal("secret") }),
  rule: Rule,
  /** A line of another kind, encrypted. The other fields let a reviewer see what it belongs to. */
  sealed: Type.Object({
    hasher: Type.Optional(Type.String()),
    dataset: Type.Optional(Type.String()),
    fixture: Type.Optional(Type.String()),
    line: Type.String(),
  }),
};

/** A snapshot's lines, grouped by their first word. */
export type Snapshot = { [Kind in keyof typeof LINES]: Type.Static<(typeof LINES)[Kind]>[] };

export const emptySnapshot = (): Snapshot => ({
  case: [],
  database: [],
  hash: [],
  hasher: [],
  image: [],
  imageHash: [],
  key: [],
  rule: [],
  sealed: [],
});

export const formatLine = (kind: string, content: object) => `${kind} ${JSON.stringify(content)}`;

export function formatSnapshot(snapshot: Snapshot): string {
  const lines = Object.entries(snapshot).flatMap(([kind, all]) => all.map((content) => formatLine(kind, content)));
  const hasDatasets = [...snapshot.image, ...snapshot.sealed].some(({ dataset }) => dataset !== undefined);
  return `${[headerOf(hasDatasets || snapshot.database.length > 0 ? SNAPSHOT_FORMAT : 1), ...lines.sort()].join("\n")}\n`;
}

/** A snapshot that cannot be used, but may be written again. */
export class DamagedSnapshot extends HashproofError {
  constructor(name: string, reason: string) {
    super(`The snapshot ${quote(name)} is damaged: ${reason}. \`hashproof run --update\` writes it again.`);
  }
}

/** `name` is the snapshot's name in errors. Errors never quote its content, which may be private. */
export function parseSnapshot(text: string, name: string): Snapshot {
  const format = ANY_HEADER.exec(text)?.[1];
  if (!text.trim()) throw new DamagedSnapshot(name, "it is empty");
  if (!format) throw new HashproofError(`${quote(name)} is not a hashproof snapshot. Give \`snapshot\` another name.`);
  if (Number(format) > SNAPSHOT_FORMAT)
    throw new HashproofError(
      `The snapshot ${quote(name)} has format ${format}, from a newer hashproof. Upgrade hashproof.`,
    );
  return parseLines(text.split("\n"), name);
}

export function parseLines(lines: string[], name: string): Snapshot {
  const snapshot = emptySnapshot();
  for (const [index, line] of lines.map((each) => each.trim()).entries()) {
    if (line === "" || line.startsWith("#")) continue;
    if (line.startsWith("<<<<<<<")) throw new DamagedSnapshot(name, `line ${index + 1} starts a merge conflict`);
    const kind = line.split(" ", 1)[0] as keyof Snapshot;
    const [notJson, content] = attempt((): unknown => JSON.parse(line.slice(kind.length)));
    if (notJson || !Object.hasOwn(LINES, kind) || schemaFault(LINES[kind], content))
      throw new DamagedSnapshot(name, `line ${index + 1} is not one that hashproof writes`);
    snapshot[kind].push(content as never);
  }
  return snapshot;
}
