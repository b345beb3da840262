// Runs hashers on one image, and names the hasher and the image when one fails.

import { completed, type Deferred, type HashFunction } from "../../hashers/define.ts";
import { type HasherSetup, openHasher } from "../../hashers/setup.ts";
import { type Subject, subjectOf } from "../../hashers/subject.ts";
import type { Hash } from "../../metrics/index.ts";
import { NotInstalled } from "../../native/load.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { quote } from "../../support/text.ts";
import { type ImageTask, type Unreadable, withImage } from "./image.ts";

export type FileTask = ImageTask & { hashers: [HasherSetup] };

export type FileAnswer = { hash: Hash } | Unreadable;

/** One hash of a file as it is, without the digests that a run needs. */
export function hashFile(task: FileTask): Promise<FileAnswer> {
  return withImage(task, async (image) => {
    const subject = subjectOf(image, image.own);
    const finish = await hashStarter(task.hashers[0])(subject, () => quote(task.name)).finally(subject.close);
    return { hash: await finish() };
  });
}

/** By their setups as JSON, since each task brings its own copy. */
const opened = new Map<string, HashFunction>();

/** `place` is what errors call the image. What it gives no longer needs the subject. */
type Begin = (subject: Subject, place: () => string) => Promise<Deferred>;

/** A hasher that opens at its first image. */
export function hashStarter(setup: HasherSetup): Begin {
  const key = JSON.stringify(setup);
  const who = `Hasher ${quote(setup.name)}`;
  return async (subject, place) => {
    const hash =
      opened.get(key) ??
      (await blame(
        () => who,
        () => openHasher(setup),
        setup,
      ));
    opened.set(key, hash);
    const context = () => `${who} on ${place()}`;
    const begun = await blame<Hash | Deferred>(context, () => hash(subject), setup);
    return () => blame(context, () => completed(begun), setup);
  };
}

export async function blame<Result>(
  context: () => string,
  work: () => Result | Promise<Result>,
  hasher?: HasherSetup,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NotInstalled) throw error;
    throw Object.assign(new HashproofError(`${context()}: ${messageOf(error)}`), {
      hasher: hasher && { name: hasher.name, side: hasher.side },
    });
  }
}
