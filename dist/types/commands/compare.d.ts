import type { ImageInput } from "../workers/tasks/image.ts";
import { type HashImagesOptions } from "./hash.ts";
/** The similarity of every item to every other. An item is an image, or a hex hash where no file has that name. */
export declare function compare(items: readonly ImageInput[], options?: HashImagesOptions): Promise<number[][]>;
