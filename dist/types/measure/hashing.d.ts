import { type Deferred } from "../hashers/define.ts";
import { type HasherSetup } from "../hashers/setup.ts";
import { type Subject } from "../hashers/subject.ts";
import { type Hash } from "../results/hash.ts";
import { type ImageTask, type Unreadable } from "./image-task.ts";
export type FileTask = ImageTask & {
    hashers: [HasherSetup];
};
export type FileAnswer = {
    hash: Hash;
} | Unreadable;
/** One hash of a file as it is, without the digests that a run needs. */
export declare function hashFile(task: FileTask): Promise<FileAnswer>;
/** `place` is what errors call the image. What it gives no longer needs the subject. */
type Begin = (subject: Subject, place: () => string) => Promise<Deferred>;
/** A hasher that opens at its first image. */
export declare function beginner(setup: HasherSetup): Begin;
export declare function blame<Result>(context: () => string, work: () => Result | Promise<Result>, hasher?: HasherSetup): Promise<Result>;
export {};
