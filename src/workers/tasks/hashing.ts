// Runs hashers on one image, and names the hasher and the image when one fails.

import { finishHash, type HashFunction, type PendingHash } from "../../hashers/define.ts";
import { hasherLabel, withErrorContext } from "../../hashers/errors.ts";
import { type HasherSetup, openHasher } from "../../hashers/setup.ts";
import { type Subject, subjectOf } from "../../hashers/subject.ts";
import type { Hash } from "../../metrics/index.ts";
import { asPath, type Message, message } from "../../support/message.ts";
import { type ImageTask, type Unreadable, withImage } from "./image.ts";

export type FileTask = ImageTask & { hashers: [HasherSetup] };

export type FileAnswer = { hash: Hash } | Unreadable;

/** One hash of a file as it is, without the digests that a run needs. */
export function hashFile(task: FileTask): Promise<FileAnswer> {
  return withImage(task, async (image) => {
    const subject = subjectOf(image, image.own);
    const finish = await startHash(task.hashers[0], subject, () => [asPath(task.name)]).finally(subject.close);
    return { hash: await finish() };
  });
}

/** The hashers that this process has opened. The key is the setup as JSON, since each task brings its own copy. */
const opened = new Map<string, HashFunction>();

/** Opens the hasher at its first image. `place` is what errors call the image. The result does not need the subject. */
export async function startHash(setup: HasherSetup, subject: Subject, place: () => Message): Promise<PendingHash> {
  const [key, label] = [JSON.stringify(setup), () => hasherLabel(setup)];
  if (!opened.has(key)) opened.set(key, await withErrorContext(label, setup, () => openHasher(setup)));
  const context = () => message`${label()} on ${place()}`;
  const started = await withErrorContext<Hash | PendingHash>(context, setup, () => opened.get(key)!(subject));
  return () => withErrorContext(context, setup, () => finishHash(started));
}
