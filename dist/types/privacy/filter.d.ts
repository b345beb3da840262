import { type ImageFile } from "../dataset/files.ts";
import { type Message } from "../support/message.ts";
/** `images` have their real names, and are empty until the dataset is known. Names that are in `specText` are no secret. */
export declare function privateMessage(parts: Message, images?: ImageFile[], specText?: string): Message;
export declare function privateError(error: unknown, images: ImageFile[], specText?: string): unknown;
