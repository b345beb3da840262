import type { BaselineResult, Rule } from "../../results/comparison.ts";
import { groupBy } from "../../support/collections.ts";
import { asCode, asName, asPath, listOf, type Message, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { isOtherModel } from "../compare/compatibility.ts";
import type { CheckInput, CheckKind, FoundFailure } from "../define.ts";
import { ruleKey, strictest } from "../gate.ts";
import { listLoosenings } from "./databases.ts";
import { datasetLoosenings } from "./dataset-labels.ts";

export const LOOSENED_PREFIX = "The gate was loosened: ";

/** Today's spec must not let through what the baseline's would have stopped. */
export const loosened: CheckKind = {
  kind: "loosened",
  advice: ["Restore it, unless that is meant."],
  ofWholeRun: true,
  list: ({ baseline }) => (baseline ? [{ detail: `Compared with ${baseline.source}.` }] : []),
  findFailures(input) {
    const { earlierGate = [], figures, compared, comparedDatasets } = input;
    const { gate, baseline, datasets = {} } = figures;
    const withBaseline = [...compared, ...comparedDatasets].filter(
      ({ comparison }) => comparison.against === undefined,
    );
    const byHasher = groupBy(withBaseline, ({ comparison }) => comparison.hasher);
    const binding = earlierGate.filter(({ key, hasher, item }) => {
      // A removed dataset or list is reported once, and not again for each of its limits.
      if (key.startsWith("databases.") && item) return gate.some((rule) => rule.key === item && rule.hasher === hasher);
      if (key.startsWith("datasets.")) return Object.hasOwn(datasets, item!);
      return !(key === "threshold" && byHasher.get(hasher!)?.every(mayChooseThreshold));
    });
    if (!baseline) return [];
    return [...loosenings(binding, gate, baseline), ...datasetLoosenings(input), ...listLoosenings(figures)].map(
      (finding) => ({
        ...finding,
        message: message`${LOOSENED_PREFIX}${finding.message}.`,
      }),
    );
  },
};

/**
 * Each model has a scale of its own, so another model's lower threshold is judged by the false matches that it gives.
 * That holds only if the user has to accept new hashes anyway. Otherwise a lower threshold could hide a fault.
 */
function mayChooseThreshold({ comparison, paired }: CheckInput["compared" | "comparedDatasets"][number]): boolean {
  const { falseMatches, compatibility } = comparison;
  if (!falseMatches || (compatibility.passed && compatibility.required !== false)) return false;
  return (falseMatches.verdict === "same" || falseMatches.after < falseMatches.before) && isOtherModel(paired);
}

function loosenings(before: Rule[], after: Rule[], { gone, incomparable }: BaselineResult): FoundFailure[] {
  const today = strictest(after);
  const stays = (rule: Omit<Rule, "strictness">) => today.has(ruleKey(rule));
  const groups = new Map<string, { rule: Rule; now?: Rule; hashers: Set<string>; cases: Set<string> }>();
  for (const rule of before) {
    const now = today.get(ruleKey(rule));
    if (now && now.strictness >= rule.strictness) continue;
    // A removed hasher or case is reported once, and not again for each of its rules.
    if (rule.hasher !== undefined && rule.key !== "hasher" && !stays({ key: "hasher", hasher: rule.hasher })) continue;
    const caseIsGone = rule.case !== undefined && !stays({ key: "case", hasher: rule.hasher, case: rule.case });
    if (caseIsGone && rule.key !== "case" && !now) continue;
    const isPerHasher = rule.key === "case" || rule.key === "threshold";
    const key = JSON.stringify([rule.key, rule.value, now?.value, now?.line, isPerHasher ? rule.hasher : ""]);
    const group = groups.get(key) ?? { rule, now, hashers: new Set(), cases: new Set() };
    if (rule.hasher !== undefined) group.hashers.add(rule.hasher);
    if (rule.case !== undefined || rule.key === "pairs") group.cases.add(rule.case ?? rule.item ?? "");
    groups.set(key, group);
  }
  const findings = [...groups.values()].map(
    ({ rule, now, hashers, cases }): FoundFailure => ({
      ...(hashers.size === 1 && { hasher: rule.hasher }),
      ...(now?.line !== undefined && { line: now.line }),
      message: describe(rule, now, [...hashers], [...cases]),
      ...(rule.value !== undefined && { specChange: { before: settingOf(rule), after: now && settingOf(now) } }),
    }),
  );
  if (gone.fixtures.length > 0) {
    const names = listOf(gone.fixtures.map(asPath));
    findings.push({ message: message`${count(gone.fixtures.length, "fixture")} removed or replaced: ${names}` });
  }
  const reported = new Set([...groups.values()].flatMap(({ rule, cases }) => (rule.key === "files" ? [...cases] : [])));
  const dropped = incomparable.filter((id) => !reported.has(id)).map(asName);
  if (dropped.length > 0) {
    findings.push({
      message: message`${listOf(dropped)} cannot be compared with the baseline, whose ${asCode("seed")} or transform gave other pixels`,
    });
  }
  return findings;
}

const settingOf = ({ key, value }: Rule) => `${key}: ${value}`;

function describe({ key, value }: Rule, now: Rule | undefined, hasherNames: string[], ids: string[]): Message {
  const [hashers, cases] = [listOf(hasherNames.map(asName)), listOf(ids.map(asName))];
  if (key === "hasher") return message`${count(hasherNames.length, "hasher")} removed: ${hashers}`;
  if (key === "pairs") return message`${count(ids.length, "entry", "entries")} of ${asName(key)} removed`;
  if (key === "case") return message`${hashers} is no longer tested on ${cases}`;
  if (key === "matching") return message`${cases} is no longer meant to match for ${hashers}`;
  if (key === "files") return message`the files behind ${cases} changed, so it may be an easier test`;
  const scope = message`${hashers.length > 0 ? " for " : ""}${hashers}${cases.length > 0 ? " on " : ""}${cases}`;
  return message`${asName(key)}${scope} ${now ? `went from ${value} to ${now.value}` : `was ${value}, and is gone`}`;
}
