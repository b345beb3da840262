// Makes one edited copy of an image, as hashers get it.
import { type Subject, subjectOf } from "../../hashers/subject.ts";
import { scopedAsync } from "../../kernels/memory.ts";
import { decode } from "../../media/decode.ts";
import type { DecodeMode, Image } from "../../media/image.ts";
import { quote } from "../../support/text.ts";
import { applyChain, caseId, type Step } from "../../transforms/chain.ts";
import { blame } from "./hashing.ts";
import type { ImageTask, Original } from "./image.ts";

export interface EditTask extends ImageTask {
  seed: number;
  /** What paths in transforms are relative to. */
  folder: string;
}

/** `work` gets the edit as hashers see it, and what errors call it. */
export function withEdit<Result>(
  task: EditTask & { sha256: string },
  original: Original,
  steps: Step[],
  work: (subject: Subject, place: () => string) => Promise<Result>,
): Promise<Result> {
  const place = () => quote(task.name) + (steps.length > 0 ? ` after ${quote(caseId(steps))}` : "");
  return scopedAsync(async () => {
    const image = await blame(
      () => `Cannot make ${place()}`,
      () => applyChain(original, steps, task),
    );
    const subject = image === original ? subjectOf(image, original.own) : await editedSubject(image, task.decode);
    return work(subject, place).finally(subject.close);
  });
}

/** A file that a transform made is read as a fixture would be. */
async function editedSubject(image: Image, mode: DecodeMode): Promise<Subject> {
  if (!image.asFile) return subjectOf(image);
  return subjectOf(
    mode === "viewer" ? image : { ...(await decode(image.encoded!, mode)), asFile: true },
    image.encoded,
  );
}
