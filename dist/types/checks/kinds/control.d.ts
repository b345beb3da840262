import type { CheckKind } from "../define.ts";
/** Whether the answers of a user's own hasher depend on the image, and on nothing else. */
export declare const control: CheckKind;
