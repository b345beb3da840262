// Derives the hashes and scores of `any` and `all` hashers from those of their members.

import { sortBy, sumBy } from "es-toolkit";
import { membersOfHasher } from "../hashers/setup.ts";
import { type CombinationRule, combineScores } from "../metrics/combination.ts";
import { allMembersOf } from "../spec/combinations.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Case } from "../spec/tests.ts";
import { sha256Of } from "../support/digest.ts";
import type { ItemHashes, MeasuredHasher } from "./measurement.ts";
import { matchRuleOf } from "./rule.ts";

/** What must be measured for these hashers: those that combine none, each also on the cases of its combinations. */
export function withoutCombinations(
  hashers: PlannedHasher[],
  cases: Case[],
): { hashers: PlannedHasher[]; cases: Case[] } {
  const membersFor = (name: string) =>
    hashers
      .filter((each) => each.name === name)
      .flatMap((hasher) => [
        ...allMembersOf(
          hasher,
          hashers.filter(({ side }) => side === hasher.side),
        ),
      ]);
  return {
    hashers: hashers.filter((hasher) => membersOfHasher(hasher).length === 0),
    cases: cases.map((each) => ({ ...each, hashers: [...each.hashers, ...each.hashers.flatMap(membersFor)] })),
  };
}

/** One entry for each of `planned`, in that order. `measured` has those that combine none. */
export function withCombinations(measured: MeasuredHasher[], planned: PlannedHasher[]): MeasuredHasher[] {
  const known = [...measured];
  const find = (name: string, side: PlannedHasher["side"]): MeasuredHasher => {
    const isWanted = (each: Pick<PlannedHasher, "name" | "side">) => each.name === name && each.side === side;
    if (!known.some(isWanted)) {
      const hasher = planned.find(isWanted)!;
      known.push(
        combine(
          hasher,
          membersOfHasher(hasher).map((member) => find(member, side)),
        ),
      );
    }
    return known.find(isWanted)!;
  };
  return planned.map(({ name, side }) => find(name, side));
}

function combine(
  { name, side, type, version }: Pick<PlannedHasher, "name" | "side" | "type" | "version">,
  listed: MeasuredHasher[],
): MeasuredHasher {
  // In the order of their names, so that listing the members in another order changes no hash.
  const members = sortBy(listed, ["name"]);
  const lead = members.indexOf(listed[0]!);
  const thresholds = members.map((member) => matchRuleOf(member, member.hashes.get(0)!.original).threshold);
  const rule: CombinationRule = { mode: type as CombinationRule["mode"], thresholds, lead };
  const hashesOf = (id: number): ItemHashes => {
    const own = members.map(({ hashes }) => hashes.get(id)!);
    const copyAt = (column: number) => {
      const parts = own.flatMap(({ copies }) => copies![column] ?? []);
      return parts.length === own.length ? { rule, parts } : undefined;
    };
    const { similarities, copies } = own[0]!;
    return {
      original: { rule, parts: own.map(({ original }) => original) },
      similarities: similarities.map((_, column) =>
        combineScores(
          rule,
          own.map((each) => each.similarities[column]!),
        ),
      ),
      ...(copies && { copies: copies.map((_, column) => copyAt(column)) }),
    };
  };
  return {
    name,
    side,
    type,
    version,
    rule: { threshold: thresholds[lead]! },
    fingerprint: sha256Of(JSON.stringify([rule, members.map(({ fingerprint }) => fingerprint)])),
    modelBytes: sumBy(members, ({ modelBytes = 0 }) => modelBytes) || undefined,
    members: listed.map((member) => member.name),
    comparers: members.map(({ comparers }) => comparers),
    hashes: new Map([...members[0]!.hashes.keys()].map((id) => [id, hashesOf(id)])),
  };
}
