import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { commit } from "../support/git.ts";
import { kindsOf } from "../support/trial.ts";
import { CLI, folderWith, MODEL, project, readJson, runIn, write } from "../support/workspace.ts";

/** Commits an example, changes it, and runs the commands of its README. */
async function follow(example, change, env = {}) {
  const folder = project();
  cpSync(join("examples", example), folder, { recursive: true });
  commit(folder);
  execSync("git checkout --quiet -b proposal", { cwd: folder });
  write(folder, change(folder));
  const [, commands] = /```sh\n([^`]*)```/.exec(readFileSync(join(folder, "README.md"), "utf8"));
  const script = `set -e\n${commands.replace("hashproof run", `"${process.execPath}" "${CLI}" run --no-cache`)}`;
  const { status, stderr } = spawnSync("sh", ["-c", script], {
    cwd: folder,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  expect(status, stderr).toBe(1);
  expect(kindsOf(readJson(folder, "hashproof-results/results.json"))).toContain("compatibility");
  expect(await runIn(folder, ["--against", "main"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--against DIR"),
  });
}

test("a model that is kept outside git", () => {
  const store = folderWith({
    "v1.onnx": readFileSync(MODEL),
    "v2.onnx": readFileSync("examples/model-upgrade/after/mobilenetv3-int8.onnx"),
  });
  return follow("external-model", () => ({ "model-version": "v2" }), { MODEL_STORE: pathToFileURL(store).href });
});

test.skipIf(spawnSync("go", ["version"]).status !== 0)("a hasher that must be compiled", () =>
  follow("compiled-hasher", (folder) => ({
    "main.go": readFileSync(join(folder, "main.go"), "utf8").replace("_, value, _, _", "value, _, _, _"),
  })),
);
