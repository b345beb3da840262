// The hashes differ from those that users have stored, or from another implementation's.

import { maxBy } from "es-toolkit";
import { describeChangedHash } from "../../checks/words.ts";
import type { Comparison } from "../../results/comparison.ts";
import { asCode, asName, joinSentences, message } from "../../support/message.ts";
import { count, numeral } from "../../support/text.ts";
import { sizeOf } from "../changes.ts";
import type { Description, Effect } from "./define.ts";
import { describeLoss } from "./misses.ts";

const REINDEX = "If the change is meant, re-index your stored images.";

export const changedHashes: Effect = {
  covers: ({ kind, check }, { comparison }) =>
    kind === "compatibility" && check === undefined && comparison !== undefined,
  describe({ comparison }) {
    const { against, sameFingerprint } = comparison!;
    if (against !== undefined) return describeDisagreement(comparison!, against);
    const description = describeIncompatibility(comparison!);
    if (!sameFingerprint) return description;
    const cause = "Its options and named files are as before, so look at its dependencies and at how images are read.";
    return { ...description, detail: joinSentences(description.detail, cause) };
  },
};

/** A new model changes nearly every hash. A change to a few is more likely a fault that only some images meet. */
export const changedFew = ({ fixtures, compatibility }: Comparison) => compatibility.changed < fixtures / 2;

function changedImages({ fixtures, compatibility: { changed, changedCopies = 0 } }: Comparison): string {
  return changed > 0
    ? `${numeral(changed)} of ${count(fixtures, "image")}`
    : count(changedCopies, "edited copy", "edited copies");
}

function describeDisagreement(comparison: Comparison, against: string): Description {
  return {
    predicate: message`does not give the same hashes as ${asName(against)}`,
    detail: joinSentences(`They differ on ${changedImages(comparison)}.`, describeChangedHash(comparison)),
    advice: message`Compare how the two decode, resize and round. If they need not agree, set ${asCode("compatible: false")}.`,
    isBroken: true,
  };
}

function describeIncompatibility(comparison: Comparison): Description {
  const { sameLength, changed, drifted, lookups = [] } = comparison.compatibility;
  if (!sameLength)
    return { predicate: "cannot use stored hashes", detail: "The new hashes have another length.", advice: REINDEX };
  const lookup = maxBy(
    lookups.filter(({ verdict }) => verdict === "worse"),
    sizeOf,
  );
  if (lookup)
    return { predicate: "finds fewer copies among stored hashes", detail: describeLoss(lookup), advice: REINDEX };
  const example = describeChangedHash(comparison);
  if (drifted > 0) {
    const predicate = `no longer matches ${drifted === comparison.fixtures ? "" : "some "}stored hashes`;
    const look = "Most images are unaffected, so check what the hasher does with the others.";
    return { predicate, detail: example, advice: changedFew(comparison) ? `${look} ${REINDEX}` : REINDEX };
  }
  const still = changed > 0 ? "All still match their old hash by distance, but not by equality." : "";
  return {
    predicate: `gives other hashes for ${changedImages(comparison)}`,
    detail: joinSentences(example, still),
    advice: [],
  };
}
