import type { Imported, ImportOptions } from "./neuralhash.ts";
export type { Imported, ImportOptions };
/** Converts Apple's NeuralHash to ONNX, and writes it with its seed and a spec. No file is ever overwritten. */
export declare function importNeuralHash(options: ImportOptions): Promise<Imported>;
