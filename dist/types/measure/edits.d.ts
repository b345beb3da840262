import { type Subject } from "../hashers/subject.ts";
import { type Step } from "../transforms/chain.ts";
import type { ImageTask, Original } from "./image-task.ts";
export interface EditTask extends ImageTask {
    seed: number;
    /** What paths in transforms are relative to. */
    folder: string;
}
/** `work` gets the edit as hashers see it, and what errors call it. */
export declare function withEdit<Result>(task: EditTask & {
    sha256: string;
}, original: Original, steps: Step[], work: (subject: Subject, place: () => string) => Promise<Result>): Promise<Result>;
