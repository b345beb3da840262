import type { BaselineResult, Rule } from "../../results/comparison.ts";
import type { Failure } from "../../results/results.ts";
import { count, quote, someNames } from "../../support/text.ts";
import { identity, strictest } from "../gate.ts";

/** The ways in which today's gate lets through what the baseline's would have stopped. */
export function loosenings(before: Rule[], after: Rule[], { gone, incomparable }: BaselineResult): Failure[] {
  const today = strictest(after);
  const stays = (rule: Omit<Rule, "strictness">) => today.has(identity(rule));
  const groups = new Map<string, { rule: Rule; now?: Rule; hashers: Set<string>; cases: Set<string> }>();
  for (const rule of before) {
    const now = today.get(identity(rule));
    if (now && now.strictness >= rule.strictness) continue;
    // What went with a removed hasher or case is not reported again.
    if (rule.hasher !== undefined && rule.key !== "hasher" && !stays({ key: "hasher", hasher: rule.hasher })) continue;
    if (
      rule.case !== undefined &&
      rule.key !== "case" &&
      !now &&
      !stays({ key: "case", hasher: rule.hasher, case: rule.case })
    )
      continue;
    const key = JSON.stringify([
      rule.key,
      rule.value,
      now?.value,
      now?.line,
      rule.key === "case" || rule.key === "threshold" ? rule.hasher : "",
    ]);
    const group = groups.get(key) ?? { rule, now, hashers: new Set(), cases: new Set() };
    if (rule.hasher !== undefined) group.hashers.add(rule.hasher);
    if (rule.case !== undefined || rule.key === "pairs") group.cases.add(rule.case ?? rule.item ?? "");
    groups.set(key, group);
  }
  const failures = [...groups.values()].map(
    ({ rule, now, hashers, cases }): Failure => ({
      kind: "loosened",
      ...(hashers.size === 1 ? { hasher: rule.hasher } : {}),
      ...(now?.line === undefined ? {} : { line: now.line }),
      message: `The gate was loosened: ${describe(rule, now, [...hashers], [...cases])}.`,
    }),
  );
  if (gone.fixtures.length > 0) {
    failures.push({
      kind: "loosened",
      message: `The gate was loosened: ${count(gone.fixtures.length, "fixture")} removed or replaced: ${someNames(gone.fixtures)}.`,
    });
  }
  const reported = new Set([...groups.values()].flatMap(({ rule, cases }) => (rule.key === "files" ? [...cases] : [])));
  const dropped = incomparable.filter((id) => !reported.has(id));
  if (dropped.length > 0) {
    failures.push({
      kind: "loosened",
      message: `The gate was loosened: ${someNames(dropped)} cannot be compared with the baseline, whose \`seed\` or transform gave other pixels.`,
    });
  }
  return failures;
}

function describe({ key, value }: Rule, now: Rule | undefined, hashers: string[], cases: string[]): string {
  if (key === "hasher") return `${count(hashers.length, "hasher")} removed: ${someNames(hashers)}`;
  if (key === "pairs") return `${count(cases.length, "entry", "entries")} of ${quote(key)} removed`;
  if (key === "case") return `${someNames(hashers)} is no longer tested on ${someNames(cases)}`;
  if (key === "matching") return `${someNames(cases)} is no longer meant to match for ${someNames(hashers)}`;
  if (key === "files") return `the files behind ${someNames(cases)} changed, so it may be an easier test`;
  const scope =
    (hashers.length > 0 ? ` for ${someNames(hashers)}` : "") + (cases.length > 0 ? ` on ${someNames(cases)}` : "");
  return `${quote(key)}${scope} ${now ? `went from ${value} to ${now.value}` : `was ${value}, and is gone`}`;
}
