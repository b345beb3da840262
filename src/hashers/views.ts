// The keys `preprocess` and `views`, which any hasher takes: transforms that come before the hasher itself.

import { scopedAsync } from "../kernels/memory.ts";
import type { Hash } from "../metrics/index.ts";
import { isDeclined, membersOf, setOf } from "../metrics/sets.ts";
import { applyChain, caseId, type Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import { finishHash, type HashFunction } from "./define.ts";
import { type Subject, subjectOf } from "./subject.ts";

/** As the spec's reader leaves them among a hasher's options. The view `none` has no steps. */
export interface ViewOptions {
  preprocess?: Step[];
  views?: Step[][];
}

/** A random transform gets the same seed for every image, since a hash must depend on the pixels alone. */
const CONTEXT = { seed: 0, sha256: "", folder: "" };

export function withViews(hash: HashFunction, { preprocess = [], views = [[]] }: ViewOptions): HashFunction {
  if (preprocess.length + views.flat().length === 0) return hash;
  return (subject) =>
    withEdited(subject, preprocess, async (prepared) => {
      const started: Awaited<ReturnType<HashFunction>>[] = [];
      for (const view of views) started.push(await withEdited(prepared, view, hash));
      return async (): Promise<Hash> => {
        const hashes: Hash[] = [];
        for (const each of started) hashes.push(await finishHash(each));
        // A declined answer may say why, as PDQ's quality does.
        return hashes.every(isDeclined) ? hashes[0]! : setOf(hashes.flatMap(membersOf));
      };
    });
}

async function withEdited<Result>(
  subject: Subject,
  steps: Step[],
  work: (edited: Subject) => Result,
): Promise<Awaited<Result>> {
  const ofEdited = await scopedAsync(async () => {
    const image = await applyChain(subject.image, steps, CONTEXT);
    if (image === subject.image) return undefined;
    const edited = subjectOf(image);
    try {
      return { result: await work(edited) };
    } finally {
      await edited.close();
    }
  });
  // Other hashers share what the subject allocates, so this must come after the scope has ended.
  return ofEdited ? ofEdited.result : await work(subject);
}

/** The two keys as a reader knows them, such as `trim` and `none, crop(amount=0.1)`. */
export function describeViews({ preprocess, views }: ViewOptions): Partial<Record<keyof ViewOptions, string>> {
  return {
    ...(preprocess && { preprocess: caseId(preprocess) }),
    ...(views && { views: views.map((view) => caseId(view) || "none").join(", ") }),
  };
}

/** For the fingerprint: these change when a transform starts to give other pixels. */
export function viewRevisions({ preprocess = [], views = [] }: ViewOptions): number[] {
  return [...preprocess, ...views.flat()].map(({ name }) => transforms.get(name)!.revision ?? 1);
}
