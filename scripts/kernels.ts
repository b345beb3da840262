// Compiles the AssemblyScript kernels next to their loader, where the tests and the bundle find them.
import { statSync } from "node:fs";
import { globSync } from "tinyglobby";

export const KERNELS = "src/kernels/kernels.wasm";

export async function compileKernels(): Promise<void> {
  const changed = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = globSync(["src/kernels/assembly/**", "scripts/kernels.ts", "package-lock.json"]);
  if (sources.every((source) => changed(source) < changed(KERNELS))) return;
  const { default: asc } = await import("assemblyscript/asc");
  const { error, stderr } = await asc.main([
    "src/kernels/assembly/index.ts",
    ...["--outFile", KERNELS, "-O3", "--noAssert", "--runtime", "stub", "--use", "abort="],
    ...["--enable", "simd,threads", "--importMemory", "--sharedMemory", "--noExportMemory", "--maximumMemory", "65535"],
  ]);
  if (error) throw new Error(stderr.toString());
}
