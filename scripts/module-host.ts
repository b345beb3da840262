// Bundles the process that runs users' modules next to its caller, where the tests and the bundle find it.
import { build } from "esbuild";

export const MODULE_HOST = "src/modules/module-host.js";

export async function bundleModuleHost(): Promise<void> {
  await build({
    entryPoints: ["src/modules/host.ts"],
    outfile: MODULE_HOST,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minify: true,
    lineLimit: 200,
    legalComments: "none",
  });
}
