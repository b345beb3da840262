// Builds the package into a folder: `dist` by default, `build` for the tests.
import { execFileSync } from "node:child_process";
import { chmod, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import { pinnedVersion } from "../src/native/pinned.ts";
import { compileKernels, KERNELS } from "./kernels.ts";
import { thirdPartyLicences } from "./licences.ts";
import { bundleModuleHost, HOST_FOLDER, HOSTS } from "./module-host.ts";
import { nativeLockfile } from "./native-lockfile.ts";

const out = process.argv[2] ?? "dist";

async function bundle(entryPoints: Record<string, string>): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints,
    outdir: out,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Beside the entries, so that every chunk finds the worker and the kernels at the same relative path.
    chunkNames: "chunk-[hash]",
    minify: true,
    keepNames: false,
    lineLimit: 200,
    legalComments: "none",
    metafile: true,
    // The CommonJS packages in the bundle expect these.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";',
    },
  });
  return metafile;
}

/** The script and the style sheet of report.html, and the script of the trend's own page, which shares that sheet. */
async function bundlePage(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: { page: "src/report/html/page/main.tsx", "trend-page": "src/report/html/page/trend-main.tsx" },
    outdir: out,
    bundle: true,
    target: "es2023",
    minify: true,
    lineLimit: 200,
    legalComments: "none",
    metafile: true,
    banner: {
      js: "/* Includes Chart.js (© Chart.js Contributors) and Preact (© Jason Miller), both under the MIT licence. */",
    },
  });
  return metafile;
}

await rm(out, { recursive: true, force: true });
await mkdir(join(out, "native"), { recursive: true });
await compileKernels();
await cp(KERNELS, join(out, "kernels.wasm"));
await bundleModuleHost();
for (const name of Object.keys(HOSTS)) await cp(join(HOST_FOLDER, `${name}.js`), join(out, `${name}.js`));
await cp("src/spec/presets", join(out, "presets"), { recursive: true });
await cp("src/hashers/own/base/python-helpers", join(out, "python-helpers"), { recursive: true });
await cp("src/transforms/font", join(out, "font"), { recursive: true });
const { inputs } = await bundle({
  cli: "src/cli/main.ts",
  action: "src/action/main.ts",
  index: "src/index.ts",
  worker: "src/workers/worker.ts",
});
const page = await bundlePage();
await chmod(join(out, "cli.js"), 0o755);
await writeFile(join(out, "licenses.txt"), await thirdPartyLicences(Object.keys({ ...inputs, ...page.inputs })));
const lockfile = JSON.parse(await readFile("package-lock.json", "utf8"));
for (const name of Object.keys(pinnedVersion)) {
  await writeFile(
    join(out, "native", `${name}.lock.json`),
    `${JSON.stringify(nativeLockfile(lockfile, name), null, 2)}\n`,
  );
}
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json", "--outDir", join(out, "types")],
  { stdio: "inherit" },
);
