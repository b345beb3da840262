// A dataset that is gone, has lost images or has other labels than the baseline's loosens the gate.

import { memoize, uniq, uniqBy } from "es-toolkit";
import type { LabelledImage } from "../../results/datasets.ts";
import { groupBy } from "../../support/collections.ts";
import { asName, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import type { CheckInput, FoundFailure } from "../define.ts";

const keyOf = ({ role, digest }: LabelledImage) => `${role} ${digest}`;

export function datasetLoosenings({ earlierDatasets = {}, figures: { datasets = {} } }: CheckInput): FoundFailure[] {
  return Object.entries(earlierDatasets).flatMap(([dataset, { images: before }]) => {
    const subject = message`the dataset ${asName(dataset)}`;
    if (!Object.hasOwn(datasets, dataset)) return { dataset, message: message`${subject} was removed` };
    const after = datasets[dataset]!.images;
    const kept = new Set(after.map(keyOf));
    const gone = uniqBy(before, keyOf).filter((image) => !kept.has(keyOf(image))).length;
    const shared = new Set(before.map(keyOf).filter((key) => kept.has(key)));
    const [old, now] = [before, after].map((images) => copiesAmong(images, shared));
    const relabelled = [...old!].filter(([key, copies]) => now!.has(key) && now!.get(key) !== copies).length;
    return [
      gone > 0 && message`${count(gone, "image")} of ${subject} removed or replaced`,
      relabelled > 0 && message`${subject} labels other images as the copies of ${count(relabelled, "image")}`,
    ].flatMap((text) => (text ? { dataset, message: text } : []));
  });
}

/** For each shared image that is looked up, its copies among the shared references, as text. */
function copiesAmong(all: LabelledImage[], shared: Set<string>): Map<string, string> {
  const images = all.filter((image) => shared.has(keyOf(image)));
  const references = groupBy(images, ({ role, labels }) => (role === "reference" ? labels[0] : undefined));
  const asking = all.some(({ role }) => role === "query") ? "query" : "reference";
  // Identical files have one key, and may have several labels between them.
  const byKey = groupBy(images, (image) => (image.role === asking ? keyOf(image) : undefined));
  const copiesOf = memoize((labels: string) => {
    const copies = labels.split(",").flatMap((label) => references.get(label) ?? []);
    return uniq(copies.map(({ digest }) => digest))
      .sort()
      .join();
  });
  return new Map([...byKey].map(([key, files]) => [key, copiesOf(files.flatMap(({ labels }) => labels).join())]));
}
