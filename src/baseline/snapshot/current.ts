// Decides whether a snapshot is up to date with what a run measured.

import { uniq } from "es-toolkit";
import { isInexact } from "../../checks/compare/compatibility.ts";
import type { Figures } from "../../checks/define.ts";
import { isCombination } from "../../metrics/combination.ts";
import { areComparable, similarity } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { membersOf } from "../../metrics/sets.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { HasherResult } from "../../results/results.ts";
import { asName, listOf, type Message, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { snapshotOf } from "./convert.ts";
import type { Snapshot } from "./format.ts";

type HashLine = Snapshot["hash"][number];

/** Describes what differs, if anything. Fixtures are matched by content, since a private run renames them. */
export function snapshotDifference(old: Snapshot, results: Figures): Message | undefined {
  // The anchor depends on the baseline that a run was given, so it is no part of what the run measured.
  const current = snapshotOf({ ...results, anchors: undefined });
  const inexact = inexactHashers(results);
  const linesOf = (snapshot: Snapshot) => ({
    hashers: snapshot.hasher.map(({ distinct, fingerprint, modelBytes, ...hasher }) => {
      const falseMatches = inexact.has(hasher.name) ? undefined : distinct?.falseMatches;
      return JSON.stringify({ ...hasher, pairs: distinct?.pairs, falseMatches });
    }),
    fixtures: uniq(snapshot.hash.map(({ sha256 }) => sha256)),
    tests: snapshot.case.map((each) => JSON.stringify(each)),
    datasets: snapshot.image.map((each) => JSON.stringify(each)),
    // Like the anchor, `madeBy` comes from the baseline.
    databases: snapshot.database.map(({ madeBy, extraHits, ...each }) =>
      JSON.stringify([each, inexact.has(each.hasher) || extraHits]),
    ),
    limits: snapshot.rule.map((each) => JSON.stringify(each)),
  });
  const [before, after] = [linesOf(old), linesOf(current)];
  const differs = (part: keyof typeof before) => before[part].sort().join("\n") !== after[part].sort().join("\n");
  for (const part of ["fixtures", "datasets", "databases", "tests"] as const)
    if (differs(part)) return message`the ${part} have changed`;

  const keyOf = ({ hasher, sha256 }: HashLine) => JSON.stringify([hasher, sha256]);
  const oldLines = new Map(hashLinesOf(old).map(({ anchor, ...line }) => [keyOf(line), line]));
  const changed = hashLinesOf(current).filter((line) => {
    const [was, hasher] = [oldLines.get(keyOf(line)), results.hashers[line.hasher]!];
    if (!was || was.hash.length !== line.hash.length || was.copies.length !== line.copies.length) return true;
    if (!inexact.has(line.hasher)) return JSON.stringify({ ...was, fixture: line.fixture }) !== JSON.stringify(line);
    const { decode, machineRounding, exact, steps } = metricFor(hasher);
    const [a, b] = [was, line].map(({ hash, orientations = [] }) => decode([hash, ...orientations], hasher.length));
    const drifts = was.copies.map((old, at) => (line.copies[at]! - old) / (exact ? steps(hasher.length) : 1));
    return !a || [driftOf(a, b!), ...drifts].some((drift) => Math.abs(drift) > machineRounding);
  });
  if (changed.length > 0) {
    const names = uniq(changed.map(({ hasher }) => hasher)).map(asName);
    return message`${count(changed.length, "line")} of ${listOf(names)} ${changed.length === 1 ? "has" : "have"} changed`;
  }
  if (differs("limits")) return ["the limits have changed"];
  return differs("hashers") ? ["a hasher's version or false matches have changed"] : undefined;
}

/** How far the furthest of an image's hashes has moved. */
function driftOf(a: Hash, b: Hash): number {
  const partsOf = (hash: Hash): Hash[] =>
    isCombination(hash) ? (hash.parts as Hash[]).flatMap(partsOf) : membersOf(hash);
  const [before, after] = [partsOf(a), partsOf(b)];
  if (before.length !== after.length || before.some((part, at) => !areComparable(part, after[at]!))) return 1;
  return Math.max(0, ...before.map((part, at) => 1 - similarity(part, after[at]!)));
}

/** The hash of a dataset's image is compared as that of a fixture without edited copies. */
function hashLinesOf({ hash, imageHash }: Snapshot): HashLine[] {
  const ofImages = imageHash.map(({ hasher, digest, hash: [own = "", ...orientations] }) => {
    return { hasher, fixture: "", hash: own, copies: [], orientations, sha256: digest };
  });
  return [...hash, ...ofImages];
}

/** The hashers that may differ by rounding: models and those that need only keep matching, unless set to `exact`. */
function inexactHashers({ hashers, gate }: Figures): Set<string> {
  const mayRound = (hasher: HasherResult, required?: string) =>
    required === "false" ? isInexact(hasher.type, hasher) : required !== "exact";
  const rules = gate.filter(({ key, hasher, value }) => key === "compatible" && mayRound(hashers[hasher!]!, value));
  return new Set(rules.map(({ hasher }) => hasher!));
}
