import type { LocatedDatabase } from "../measure/databases.ts";
import { locate } from "../spec/files.ts";
import type { Spec } from "../spec/spec.ts";
import { isFile } from "../support/paths.ts";
import { type BaseTree, fetchIfPointer } from "./tree.ts";

/** The base's own lists that today's spec still has. Where the base's tree lacks the file, today's stands in for it. */
export function baseDatabases(base: Spec, today: Spec, tree: BaseTree): LocatedDatabase[] {
  return base.databases.flatMap((database) => {
    const current = today.databases.find(({ name, hasher }) => name === database.name && hasher === database.hasher);
    if (!current) return [];
    const [own, kept] = [base, today].map(({ folder }) => locate(folder, database.path)) as [string, string];
    fetchIfPointer(tree, own);
    const file = [own, kept].find(isFile);
    return file ? { ...database, file } : { ...current, file: locate(today.folder, current.path) };
  });
}
