import { exec } from "node:child_process";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { HashproofError, messageOf } from "../errors.ts";
import { installFolder, locate, readLockfile } from "./load.ts";
import { type NativePackage, pinnedVersion } from "./pinned.ts";

/** Installs a native package from its lockfile, unless it is already there. */
export async function provide(name: NativePackage, log: (line: string) => void = () => {}): Promise<void> {
  if (locate(name)) return;
  const folder = installFolder(name);
  log(`Installing ${name} ${pinnedVersion[name]} into ${folder} (first use only)`);
  await mkdir(dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    const lockfile = readLockfile(name);
    await writeFile(join(staging, "package-lock.json"), lockfile);
    await writeFile(join(staging, "package.json"), JSON.stringify(JSON.parse(lockfile).packages[""]));
    // Without --ignore-scripts, onnxruntime-node downloads CUDA. sharp's binaries are optional dependencies.
    await promisify(exec)(
      "npm ci --prefix . --ignore-scripts --include=optional --prefer-offline --no-audit --no-fund",
      {
        cwd: staging,
      },
    );
    await rename(staging, folder);
  } catch (error) {
    // Another run may have finished the same install first.
    if (locate(name)) return;
    throw new HashproofError(
      `Could not install ${name} into ${folder}. This needs npm on the PATH (in a workflow, add actions/setup-node) ` +
        `and access to an npm registry.\n${messageOf(error).trim()}`,
    );
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
