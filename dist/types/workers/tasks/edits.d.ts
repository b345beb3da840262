import { type Subject } from "../../hashers/subject.ts";
import { type Message } from "../../support/message.ts";
import { type Step } from "../../transforms/chain.ts";
import type { ImageTask, Original } from "./image.ts";
export interface EditTask extends ImageTask {
    seed: number;
    /** What paths in transforms are relative to. */
    folder: string;
}
/** `work` gets the edited copy as hashers see it, and the words that name it in errors. */
export declare function withEdit<Result>(task: EditTask & {
    sha256: string;
}, original: Original, steps: Step[], work: (subject: Subject, place: () => Message) => Promise<Result>): Promise<Result>;
