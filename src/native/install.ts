import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { HashproofError, messageOf } from "../support/errors.ts";
import { installFolder, locate, readLockfile } from "./load.ts";
import { type NativePackage, pinnedVersion } from "./pinned.ts";
import { fillAtomically } from "./staging.ts";

// Without --ignore-scripts, onnxruntime-node downloads CUDA. sharp's binaries are optional dependencies.
const NPM_CI = "ci --prefix . --ignore-scripts --include=optional --prefer-offline --no-audit --no-fund".split(" ");

/** Installs a native package from its lockfile, unless it is already there. */
export async function provide(name: NativePackage, log: (line: string) => void = () => {}): Promise<void> {
  if (locate(name)) return;
  const folder = installFolder(name);
  log(`Installing ${name} ${pinnedVersion[name]} into ${folder} (first use only)`);
  await fillAtomically(folder, async (staging) => {
    const lockfile = readLockfile(name);
    await writeFile(join(staging, "package-lock.json"), lockfile);
    await writeFile(join(staging, "package.json"), JSON.stringify(JSON.parse(lockfile).packages[""]));
    const { execa } = await import("execa");
    await execa("npm", NPM_CI, { cwd: staging, stdin: "ignore" });
  }).catch((error) => {
    if (locate(name)) return;
    throw new HashproofError(
      `Could not install ${name} into ${folder}. This needs npm on the PATH (in a workflow, add actions/setup-node) ` +
        `and access to an npm registry.\n${messageOf(error).trim()}`,
    );
  });
}
