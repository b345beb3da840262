// Whether a snapshot still says what a run measures.
import { hashers as types } from "../../hashers/index.ts";
import { similarity } from "../../metrics/hash.ts";
import type { Results } from "../../results/results.ts";
import { storedHashes } from "../../results/stored.ts";
import { count, someNames } from "../../support/text.ts";
import { snapshotOf } from "./convert.ts";
import type { Snapshot } from "./format.ts";

/** How far another kind of processor may move a model's similarities. Bits that are close to zero can flip. */
const ROUNDING = { cosine: 0.001, hamming: 0.025 };

type HashLine = Snapshot["hash"][number];

/** What differs, as a phrase, or nothing. Fixtures pair by content, since a private run has other names for them. */
export function snapshotDifference(old: Snapshot, results: Results): string | undefined {
  const current = snapshotOf(results);
  const inexact = inexactHashers(results);
  const linesOf = (snapshot: Snapshot) => ({
    hashers: snapshot.hasher.map(({ distinct, fingerprint, ...hasher }) => {
      const falseMatches = inexact.has(hasher.name) ? undefined : distinct?.falseMatches;
      return JSON.stringify({ ...hasher, pairs: distinct?.pairs, falseMatches });
    }),
    fixtures: [...new Set(snapshot.hash.map(({ sha256 }) => sha256))],
    tests: snapshot.case.map((each) => JSON.stringify(each)),
    limits: snapshot.rule.map((each) => JSON.stringify(each)),
  });
  const [before, after] = [linesOf(old), linesOf(current)];
  const differs = (part: keyof typeof before) => before[part].sort().join("\n") !== after[part].sort().join("\n");
  for (const part of ["fixtures", "tests"] as const) if (differs(part)) return `the ${part} have changed`;

  const keyOf = ({ hasher, sha256 }: HashLine) => JSON.stringify([hasher, sha256]);
  const oldLines = new Map(old.hash.map((line) => [keyOf(line), line]));
  const changed = current.hash.filter((line) => {
    const [was, hasher] = [oldLines.get(keyOf(line)), results.hashers[line.hasher]!];
    if (!was || was.hash.length !== line.hash.length || was.copies.length !== line.copies.length) return true;
    if (!inexact.has(line.hasher)) return JSON.stringify({ ...was, fixture: line.fixture }) !== JSON.stringify(line);
    const [a, b] = storedHashes({ ...hasher, originals: [was.hash, line.hash], orientations: undefined });
    const scale = hasher.metric === "hamming" ? hasher.length : 1;
    const moves = [
      1 - similarity(a!, b!),
      ...line.copies.map((value, at) => Math.abs(value - was.copies[at]!) / scale),
    ];
    return moves.some((move) => move > ROUNDING[hasher.metric]);
  });
  if (changed.length > 0) {
    const names = [...new Set(changed.map(({ hasher }) => hasher))];
    return `${count(changed.length, "line")} of ${someNames(names)} ${changed.length === 1 ? "has" : "have"} changed`;
  }
  if (differs("limits")) return "the limits have changed";
  return differs("hashers") ? "a hasher's version or false matches have changed" : undefined;
}

/** Models, and hashers whose hashes need only keep matching, unless the spec wants them exact. */
function inexactHashers({ hashers, gate }: Results): Set<string> {
  const isInexact = (name: string, required = "") => {
    const { metric, type } = hashers[name]!;
    return required === "false" ? metric === "cosine" || types.get(type)?.learned : required !== "exact";
  };
  const rules = gate.filter(({ key, hasher, value }) => key === "compatible" && isInexact(hasher!, value));
  return new Set(rules.map(({ hasher }) => hasher!));
}
