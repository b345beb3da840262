import { execSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { execute, folderWith, MODEL, MODEL_INPUT, project } from "../support/workspace.ts";

// A user's npm knows nothing of this repository's .npmrc.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name))),
  XDG_CACHE_HOME: folderWith(),
};
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function release() {
  const folder = folderWith();
  for (const file of ["package.json", "package-lock.json", ".npmrc", "schemas"])
    cpSync(file, join(folder, file), { recursive: true });
  cpSync("build", join(folder, "dist"), { recursive: true });
  return folder;
}

const sources = {
  tarball: (folder) => join(folder, shell("npm pack --silent", folder).trim()),
  "git URL"(folder) {
    shell(
      "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm release",
      folder,
    );
    return `git+${pathToFileURL(folder)}`;
  },
};

const PROGRAM = `import { run, transformImage, type Results } from "hashproof";
const results: Results = await run({ jobs: 1 });
export const mean: number | undefined = results.hashers.n?.cases[0]?.mean;
await transformImage({ jpeg: { quality: 60 } }, "a.jpg", "b.png");
// @ts-expect-error
await transformImage({ jpeg: { qualty: 60 } }, "a.jpg", "b.png");`;

test.each(Object.keys(sources))(
  "a plain npm install of the %s runs a model, with types and without CUDA",
  async (source) => {
    const hashers = { n: { type: "onnx", model: MODEL, input: MODEL_INPUT, projection: { bits: 96 } } };
    const user = project({ hashers }, { "package.json": { type: "module" }, "program.ts": PROGRAM });
    shell(`npm install "${sources[source](release())}"`, user);
    expect(existsSync(join(user, "node_modules/onnxruntime-node"))).toBe(false);
    expect(shell("npx --no hashproof run", user)).toContain("the one check passed");
    expect(globSync("**/onnxruntime_binding.node", { cwd: env.XDG_CACHE_HOME })).not.toEqual([]);
    expect(globSync("**/*{cuda,tensorrt}*.{so,dll}", { cwd: env.XDG_CACHE_HOME })).toEqual([]);
    const tsc = [
      resolve("node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "program.ts",
    ];
    expect(await execute(process.execPath, tsc, { cwd: user })).toMatchObject({ status: 0, stdout: "" });
  },
);
