import type { InferenceSession, Tensor } from "onnxruntime-node";
declare const IMAGE_TYPES: readonly ["float32", "float16", "uint8"];
export interface StatedInput {
    type: (typeof IMAGE_TYPES)[number];
    /** A string is the name of an axis of dynamic length. */
    shape: readonly (number | string)[];
}
export interface Signature {
    image: StatedInput & {
        name: string;
    };
    /** A tensor for each other input. */
    placeholders: Record<string, Tensor>;
    output: string;
}
export declare function signatureOf(session: InferenceSession, file: string, wanted?: string): Promise<Signature>;
export {};
