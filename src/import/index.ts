import type { Imported, ImportOptions } from "./neuralhash.ts";

export type { Imported, ImportOptions };

/** Converts Apple's NeuralHash to ONNX, and writes it with its seed and a spec. No file is ever overwritten. */
export async function importNeuralHash(options: ImportOptions): Promise<Imported> {
  // Imported on demand, so that other commands do not pay for loading the converter.
  return (await import("./neuralhash.ts")).importFiles(options);
}
