// The findings about one hasher, in one comparison or none.

import { partition, uniq, uniqBy } from "es-toolkit";
import type { CheckOutcome } from "../../results/checks.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { Failure } from "../../results/results.ts";
import { groupBy } from "../../support/collections.ts";
import { asCode, asName, joinMessages, joinSentences, type Message, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { hasChanged, hashesChanged } from "../changes.ts";
import { shortPath } from "../labels.ts";
import { howToAccept } from "./accept.ts";
import { assess, describeDoubt } from "./assessment.ts";
import { changedFew, changedHashes } from "./changed-hashes.ts";
import { confusion } from "./confusion.ts";
import { changedDatasetHashes, lostRealCopies, missedDatasetLimit, wrongHits } from "./datasets.ts";
import { declining } from "./declined.ts";
import {
  comparisonsOf,
  type Description,
  type Effect,
  type Finding,
  type FindingInput,
  type Subject,
} from "./define.ts";
import { listHits } from "./list-hits.ts";
import { missedLimit, regression } from "./misses.ts";
import { smallLosses, unreliable, wrongPair } from "./own-words.ts";
import { tooSlow } from "./slowdown.ts";
import { tooAlike } from "./too-alike.ts";
import { unworded } from "./unworded.ts";

/** The most serious first. A finding leads with the first effect that its cause had. */
const EFFECTS = [
  unreliable,
  confusion,
  declining,
  wrongHits,
  lostRealCopies,
  regression,
  smallLosses,
  tooAlike,
  wrongPair,
  missedDatasetLimit,
  missedLimit,
  tooSlow,
  changedHashes,
  changedDatasetHashes,
  listHits,
];

const isAboutHashes = (effect: Effect) => effect === changedHashes || effect === changedDatasetHashes;

/** A finding, with what the hasher does kept apart, so that hashers with the same fault can share one finding. */
export type HasherFinding = Finding & { sharedFault?: { hasher: string; predicate: Message } };

/** `failures` are all of one outcome: failed or accepted. */
export function explainFailures(
  subject: Subject,
  failures: Failure[],
  outcome: CheckOutcome,
  input: FindingInput,
): HasherFinding[] {
  const { name, hasher, against } = subject;
  const comparisons = comparisonsOf(subject);
  // Where two implementations disagree, every other difference between them follows from that.
  const order = against === undefined ? EFFECTS : uniq([unreliable, ...EFFECTS.filter(isAboutHashes), ...EFFECTS]);
  let rest = failures;
  const effects = order.flatMap((effect) => {
    const [covered, others] = partition(rest, (failure) => effect.covers(failure, subject));
    rest = others;
    return covered.length > 0 ? [{ effect, failures: covered, ...effect.describe(subject, covered, input) }] : [];
  });
  const finding = ({ predicate, detail, advice, isBroken }: Description, own: Failure[]): HasherFinding => ({
    outcome,
    title: message`${subjectInWords(subject)} ${predicate}.`,
    detail: message`${detail}`,
    advice:
      outcome === "fail" ? joinSentences(advice, isBroken ? [] : howToAccept(uniq(own.map(({ kind }) => kind)))) : [],
    failures: own,
    ...(changesInWords(subject).length === 0 && { sharedFault: { hasher: name, predicate: message`${predicate}` } }),
  });
  const [first, ...others] = effects;
  const hasOneCause = first && (first.effect === unreliable || comparisons.some((each) => hasChanged(hasher, each)));
  // New hashes alone read as harmless, so they must not stand for a failure that has no wording here.
  if (!hasOneCause || (isAboutHashes(first.effect) && rest.length > 0)) {
    const leftOver = [...groupBy(rest, ({ kind }) => kind).values()].map(
      (own): Finding => ({ outcome, title: [], ...unworded(own, input, outcome), failures: own }),
    );
    return [...effects.map((each) => finding(each, each.failures)), ...leftOver];
  }

  // A new model that fails only because its hashes are new is the usual upgrade, and the reader asks if it is better.
  const isUpgrade = effects.every(({ effect }) => isAboutHashes(effect)) && against === undefined;
  const assessment = isUpgrade ? assess(subject, input) : undefined;
  const isNewModel = comparisons.some(hasDrifted) && !(subject.comparison && changedFew(subject.comparison));
  if (assessment && (isNewModel || assessment.outcome !== "pass")) {
    const predicate = message`${assessment.predicate}, ${assessment.outcome === "pass" ? "but" : "and"} ${first.predicate}`;
    return [
      finding(
        { ...first, predicate, detail: joinSentences(assessment.detail, assessment.advice, first.detail) },
        failures,
      ),
    ];
  }
  const also =
    first.effect === unreliable || (isAboutHashes(first.effect) && against !== undefined)
      ? []
      : [
          // The hashes of fixtures and of datasets change together, and are mentioned once.
          ...uniqBy(effects, ({ effect }) => isAboutHashes(effect) || effect)
            .slice(1)
            .map(({ predicate }) => predicate),
          ...(rest.length > 0 ? [`fails ${count(rest.length, "other check")}`] : []),
        ];
  const list = also.length > 1 ? message`${joinMessages(also.slice(0, -1), ", ")}, and ${also.at(-1)!}` : also[0];
  const detail = joinSentences(first.detail, list ? message`It also ${list}.` : []);
  // Whoever accepts the change must know what that takes, also where the stored hashes are not the main fault.
  const reindex = first.isBroken ? undefined : others.find(({ effect }) => isAboutHashes(effect))?.advice;
  const mainFirst = uniq([...first.failures, ...failures]);
  return [finding({ ...first, detail, advice: joinSentences(first.advice, reindex ?? []) }, mainFirst)];
}

/** For a hasher without a failure: how its change turned out, or a fall that may be chance. */
export function explainPass(subject: Subject, input: FindingInput): Finding[] {
  const { against } = subject;
  const comparisons = comparisonsOf(subject);
  const assessment = comparisons.some(hashesChanged) ? assess(subject, input) : describeDoubt(subject, input);
  if (!assessment) return [];
  const { outcome, predicate, detail, advice } = assessment;
  const unchecked =
    comparisons[0]!.compatibility.required === false && comparisons.some(hasDrifted) && against === undefined;
  const stored = unchecked ? message`Stored hashes stop matching, which ${asCode("compatible: false")} allows.` : [];
  const title = message`${subjectInWords(subject)} ${predicate}.`;
  return [{ outcome, title, detail: joinSentences(detail, stored), advice: message`${advice}`, failures: [] }];
}

const hasDrifted = ({ compatibility }: Pick<Comparison, "compatibility">) => compatibility.drifted > 0;

function subjectInWords(subject: Subject): Message {
  const changes = changesInWords(subject);
  return message`${asName(subject.name)}${changes.length > 0 ? message` (${joinMessages(changes, ", ")})` : ""}`;
}

const MAX_OPTIONS = 2;

/** What the spec says has changed: the `version`, or else the options. */
function changesInWords(subject: Subject): Message[] {
  const { version, threshold } = subject.hasher;
  const [comparison] = comparisonsOf(subject);
  if (!comparison) return [];
  const { against, baseVersion, baseThreshold = threshold, changedOptions = [] } = comparison;
  if (against !== undefined) return comparison.compatibility.passed ? [message`beside ${asName(against)}`] : [];
  const arrow = (before = "unset", after = "unset") =>
    message`${asName(shortPath(before))} → ${asName(shortPath(after))}`;
  if (version !== baseVersion && version !== undefined && baseVersion !== undefined)
    return [arrow(baseVersion, version)];
  const newThreshold = { key: "threshold", before: `${baseThreshold}`, after: `${threshold}` };
  // A threshold changes no hash, so it is not the cause of new ones.
  const withSameHashes = baseThreshold === threshold ? [] : [newThreshold];
  const options = comparisonsOf(subject).some(hashesChanged) ? changedOptions : withSameHashes;
  const shown = options
    .slice(0, MAX_OPTIONS)
    .map(({ key, before, after }) => message`${asCode(key)}: ${arrow(before, after)}`);
  return options.length > MAX_OPTIONS ? [...shown, [`and ${options.length - MAX_OPTIONS} more`]] : shown;
}
