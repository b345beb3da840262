import { type PendingHash } from "../../hashers/define.ts";
import { type HasherSetup } from "../../hashers/setup.ts";
import { type Subject } from "../../hashers/subject.ts";
import type { Hash } from "../../metrics/index.ts";
import { type Message } from "../../support/message.ts";
import { type ImageTask, type Unreadable } from "./image.ts";
export type FileTask = ImageTask & {
    hashers: [HasherSetup];
};
export type FileAnswer = {
    hash: Hash;
} | Unreadable;
/** One hash of a file as it is, without the digests that a run needs. */
export declare function hashFile(task: FileTask): Promise<FileAnswer>;
/** Opens the hasher at its first image. `place` is what errors call the image. The result does not need the subject. */
export declare function startHash(setup: HasherSetup, subject: Subject, place: () => Message): Promise<PendingHash>;
