// Bundles the process and the thread that run users' modules next to their callers, where the tests and the bundle find them.
import { build } from "esbuild";

export const HOST_FOLDER = "src/modules";
export const HOSTS = { "module-host": "src/modules/host.ts", "compare-host": "src/modules/compare-thread.ts" };

export async function bundleModuleHost(): Promise<void> {
  await build({
    entryPoints: HOSTS,
    outdir: HOST_FOLDER,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minify: true,
    lineLimit: 200,
    legalComments: "none",
  });
}
