import type { DecodeMode, Image } from "../image/image.ts";
/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;
export interface ImageTask {
    input: ImageInput;
    /** What errors call it. */
    name: string;
    decode: DecodeMode;
    maxSize?: number;
}
/** Not thrown, so that a run can name all such files at once. */
export interface Unreadable {
    unreadable: string;
}
/** `own` is its file, which hashers that read files get unless the image was shrunk. */
export type Original = Image & {
    own?: ImageInput;
};
export declare function withImage<Result>(task: ImageTask, work: (image: Original) => Promise<Result>): Promise<Result | Unreadable>;
