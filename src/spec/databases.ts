// The spec's `databases`: lists of hashes whose images the user does not have.

import * as Type from "typebox/type";
import { DATABASE_EXPECTATIONS, type DatabaseExpectation } from "../results/databases.ts";
import { asName } from "../support/message.ts";
import { mapping, share } from "../support/schema.ts";
import { quote } from "../support/text.ts";
import { locate, missingFile } from "./files.ts";
import { checkHasherName } from "./hasher-names.ts";
import { limitsIn } from "./limits.ts";
import type { Source } from "./source.ts";

const most = (description: string) => Type.Optional(Type.Integer({ minimum: 0, description }));
const column = (description: string, example: string) =>
  Type.Optional(
    Type.Unsafe<string | number>({
      type: ["string", "integer"],
      minLength: 1,
      minimum: 1,
      description,
      examples: [example],
    }),
  );

export const DatabaseSchema = mapping(
  {
    file: Type.String({
      minLength: 1,
      description: "One hex hash a line, a CSV file with a column of them, or a `.npy` matrix.",
      examples: ["known.txt"],
    }),
    hasher: Type.Optional(
      Type.String({
        description: "The hasher that made the list. Required if the spec has several.",
        examples: ["pdq"],
      }),
    ),
    column: column("The heading or number of the column of hashes, if more than one could be it.", "hash"),
    "id-column": column("The column by which reports name an entry. By default the one headed `id`.", "case"),
    expect: Type.Optional(
      mapping(
        {
          "max-hit-rate": Type.Optional(share("The share of the fixtures and extra images that match an entry.")),
          "max-hits": most("The number of those images."),
          "max-duplicates": most("The number of entries that equal an earlier one."),
          "max-flat": most("The number of entries with no detail, as blank pictures give."),
        },
        { minProperties: 1, description: "Limits on the list's figures.", examples: [{ "max-hit-rate": 0.001 }] },
      ),
    ),
  },
  { examples: [{ file: "known.txt" }] },
);

type DatabaseInput = Type.Static<typeof DatabaseSchema>;

export const DatabasesSchema = Type.Unsafe<Record<string, DatabaseInput>>({
  type: "object",
  additionalProperties: DatabaseSchema,
  minProperties: 1,
  description: "Lists of hashes to look the fixtures and extra images up in, by name.",
  examples: [{ known: { file: "known.txt", expect: { "max-hit-rate": 0.001 } } }],
});

export interface DatabasePlan {
  name: string;
  /** As written in the spec. */
  path: string;
  hasher: string;
  column?: string | number;
  idColumn?: string | number;
  limits: { expect: DatabaseExpectation; limit: number; line: number }[];
}

/** `given` must already be valid by `DatabasesSchema`. */
export function readDatabases(source: Source, given: Record<string, DatabaseInput>, known: string[]): DatabasePlan[] {
  return Object.entries(given).map(([name, { file, hasher, column, "id-column": idColumn, expect = {} }]) => {
    const at = ["databases", name];
    checkHasherName(source, [...at, "hasher"], hasher, known);
    if (hasher === undefined && known.length > 1)
      source.report(
        at,
        `database ${quote(name)} needs the "hasher" that made it. For example, hasher: ${known[0]}`,
        "key",
      );
    const limits = limitsIn(source, [...at, "expect"], expect, DATABASE_EXPECTATIONS);
    return { name, path: file, hasher: hasher ?? known[0]!, column, idColumn, limits };
  });
}

/** Only a run needs the lists. `hash` and `report` read the spec too, and must work where a secret list is absent. */
export function assertListsExist(source: Source, folder: string, databases: DatabasePlan[]): void {
  for (const { name, path } of databases) {
    const missing = missingFile(locate(folder, path), asName(path));
    if (missing) source.report(["databases", name, "file"], missing);
  }
  source.throwIfReported();
}
