import { join } from "node:path";
import { expect, test } from "vitest";
import { fingerprint } from "../../../src/hashers/setup.ts";
import { parseSpec } from "../../../src/spec/spec.ts";
import { echoModel } from "../../support/onnx.ts";
import { folderWith } from "../../support/workspace.ts";

const SPLIT = echoModel([1, 3, 4, 4], { weights: "model.data" });
const ENTRY = { type: "onnx", pooling: "flatten", threshold: 0.999 };
const float = (value) => Buffer.from(Float32Array.of(value).buffer);

const setupOf = (entry, files = {}) =>
  parseSpec(JSON.stringify({ fixtures: ".", hashers: { a: { ...ENTRY, ...entry } } }), join(folderWith(files), "s.yml"))
    .hashers[0];

test("the fingerprint covers external weights and the device", async () => {
  const of = (value, entry) => fingerprint(setupOf({ model: "m", ...entry }, { m: SPLIT, "model.data": float(value) }));
  const [one, same, ...others] = await Promise.all([of(1), of(1), of(2), of(1, { device: "cuda" })]);
  expect(same).toBe(one);
  expect(others).not.toContain(one);
  await expect(fingerprint(setupOf({ model: "m" }, { m: SPLIT }))).rejects.toThrow('"model.data" are not beside it');
  const pointer = "version https://git-lfs.github.com/spec/v1\n";
  const unfetched = setupOf({ model: "m" }, { m: SPLIT, "model.data": pointer });
  await expect(fingerprint(unfetched)).rejects.toMatchObject({ file: join(unfetched.folder, "model.data") });
  const climbing = echoModel([1, 3, 4, 4], { weights: "../x" });
  await expect(fingerprint(setupOf({ model: "m" }, { m: climbing }))).rejects.toThrow("outside its own folder");
});

test.each([
  ["https://example.com/m.onnx", "{ url, sha256 }"],
  [{ url: "https://example.com/m.onnx" }, "{ url, sha256 }"],
  [{ url: "https://example.com/m.onnx", sha256: "abc" }, "64 hex digits"],
  [{ huggingface: "us/net" }, "{ huggingface, revision }"],
  [{ huggingface: "us/net", revision: "main", file: "../m" }, "inside the repository"],
])("the model %j is a mistake in the spec", (model, message) => expect(() => setupOf({ model })).toThrow(message));
