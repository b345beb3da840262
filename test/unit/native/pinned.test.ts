import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { pinnedVersion } from "../../../src/native/pinned.ts";

test("the native packages are pinned to the versions under test, and npm installs no onnxruntime-node", () => {
  expect({ ...manifest.dependencies, ...manifest.devDependencies }).toMatchObject(pinnedVersion);
  expect(manifest.dependencies).not.toHaveProperty("onnxruntime-node");
  // With any of these scripts, npm installs the development dependencies of a git URL too.
  for (const script of ["build", "prepare", "prepack", "preinstall", "install", "postinstall"])
    expect(manifest.scripts).not.toHaveProperty(script);
});
