// Makes one edited copy of an image, as hashers get it.
import { withErrorContext } from "../../hashers/errors.ts";
import { type Subject, subjectOf } from "../../hashers/subject.ts";
import { scopedAsync } from "../../kernels/memory.ts";
import { decode } from "../../media/decode.ts";
import type { DecodeMode, Image } from "../../media/image.ts";
import { asName, asPath, type Message, message } from "../../support/message.ts";
import { applyChain, caseId, type Step } from "../../transforms/chain.ts";
import type { ImageTask, Original } from "./image.ts";

export interface EditTask extends ImageTask {
  seed: number;
  /** What paths in transforms are relative to. */
  folder: string;
}

/** `work` gets the edited copy as hashers see it, and the words that name it in errors. */
export function withEdit<Result>(
  task: EditTask & { sha256: string },
  original: Original,
  steps: Step[],
  work: (subject: Subject, place: () => Message) => Promise<Result>,
): Promise<Result> {
  const place = () => message`${asPath(task.name)}${steps.length > 0 ? [" after ", asName(caseId(steps))] : ""}`;
  return scopedAsync(async () => {
    const context = () => message`Cannot make ${place()}`;
    const image = await withErrorContext(context, undefined, () => applyChain(original, steps, task));
    const subject = image === original ? subjectOf(image, original.own) : await editedSubject(image, task.decode);
    return work(subject, place).finally(subject.close);
  });
}

/** A file that a transform made is read as a fixture would be. */
async function editedSubject(image: Image, mode: DecodeMode): Promise<Subject> {
  if (!image.asFile) return subjectOf(image);
  const read = mode === "viewer" ? image : { ...(await decode(image.encoded!, mode)), asFile: true };
  return subjectOf(read, image.encoded);
}
