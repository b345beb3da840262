// Checks the hashers of type `any` and `all`.

import { membersOfHasher } from "../hashers/setup.ts";
import { quote } from "../support/text.ts";
import type { DatabasePlan } from "./databases.ts";
import type { PlannedHasher } from "./hasher.ts";
import { checkHasherName } from "./hasher-names.ts";
import type { Source } from "./source.ts";

/** The names of the hashers that a hasher combines, directly or through another combination. */
export function allMembersOf(hasher: PlannedHasher, hashers: PlannedHasher[]): Set<string> {
  const names = new Set(membersOfHasher(hasher));
  for (const name of names) {
    for (const member of hashers.filter((each) => each.name === name).flatMap(membersOfHasher)) names.add(member);
  }
  return names;
}

/** The hasher of this name, or for a combination those that give its hashes. */
export function hashersToRun(name: string, hashers: PlannedHasher[]): PlannedHasher[] {
  const named = hashers.filter((each) => each.name === name);
  const names = new Set([name, ...named.flatMap((hasher) => [...allMembersOf(hasher, hashers)])]);
  return hashers.filter((each) => names.has(each.name) && membersOfHasher(each).length === 0);
}

/** `known` names all the spec's hashers, also those with mistakes. */
export function checkCombinations(source: Source, hashers: PlannedHasher[], known: string[]): void {
  for (const hasher of hashers) {
    const [at, members] = [["hashers", hasher.name, "of"], membersOfHasher(hasher)];
    for (const [index, member] of members.entries()) {
      checkHasherName(source, [...at, index], member, known);
      if (members.indexOf(member) < index) source.report([...at, index], `${quote(member)} is listed twice.`);
    }
    if (allMembersOf(hasher, hashers).has(hasher.name))
      source.report(at, `${quote(hasher.name)} would be a member of itself. List only other hashers.`);
  }
}

/** A list holds one hash of bits or one embedding in each row. */
export function checkListHashers(source: Source, databases: DatabasePlan[], hashers: PlannedHasher[]): void {
  for (const { name, hasher } of databases) {
    const planned = hashers.find((each) => each.name === hasher);
    if (planned && membersOfHasher(planned).length > 0)
      source.report(
        ["databases", name],
        `${quote(hasher)} combines other hashers. Name the one that made the list.`,
        "key",
      );
    if (planned?.options.compare !== undefined)
      source.report(["databases", name], `a list cannot be searched with the "compare" of ${quote(hasher)}.`, "key");
  }
}
