import type { DecodeMode, Image } from "../../media/image.ts";
/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;
export interface ImageTask {
    input: ImageInput;
    /** What errors call the image. */
    name: string;
    decode: DecodeMode;
    maxSize?: number;
}
/** Why a file cannot be read. It is returned and not thrown, so that a run can name all such files at once. */
export interface Unreadable {
    unreadable: string;
}
/** `own` is the image's file, for hashers that read files. It is absent if the image was shrunk. */
export type Original = Image & {
    own?: ImageInput;
};
export declare function withImage<Result>(task: ImageTask, work: (image: Original) => Promise<Result>): Promise<Result | Unreadable>;
