import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hashImages, importNeuralHash } from "../../build/index.js";
import { unwrap } from "../../src/import/pbze.ts";
import { appleFiles, embedder, golden, largestDifference, SEED_FILE, standIn } from "../support/neuralhash.ts";
import { cli, folderWith, PHOTOS, write } from "../support/workspace.ts";

test.each(["float32", "float16"])("a %s network with every layer type agrees with NumPy", async (kind) => {
  const out = folderWith();
  await importNeuralHash({ from: folderWith(appleFiles(kind)), out });
  write(out, { "raw.yml": { fixtures: ".", decode: "stored", hashers: { raw: embedder("model.onnx") } } });
  const files = Object.keys(golden.embeddings).map((name) => join(PHOTOS, name));
  const embeddings = await hashImages(files, { spec: join(out, "raw.yml") });
  for (const [index, encoded] of Object.values(golden.embeddings).entries()) {
    const expected = new Float32Array(Uint8Array.from(Buffer.from(encoded, "base64")).buffer);
    expect(largestDifference(expected, embeddings[index])).toBeLessThan(1e-4);
  }
});

describe("the command", () => {
  const importInto = (folder, files = appleFiles()) =>
    cli(["import", "neuralhash", folderWith(files), "--out", "."], folder);

  test("keeps Apple's files out of git, says so, and can be run again", async () => {
    const folder = folderWith();
    const first = await importInto(folder);
    expect(first.stdout).toContain("are Apple's. They do not belong in a public repository.");
    expect(first.stdout).toContain('Put some images in "photos"');
    expect(readFileSync(join(folder, ".gitignore"), "utf8")).toContain(`/model.onnx\n/${SEED_FILE}\n`);
    expect(await importInto(folder)).toMatchObject({ status: 0, stdout: expect.not.stringContaining("already") });
  });

  test("leaves the user's spec and .gitignore alone, and says what to add", async () => {
    const folder = folderWith({ "hashproof.yml": "mine", ".gitignore": "mine" });
    const { stdout } = await importInto(folder);
    expect(stdout).toContain("neuralhash: { type: neuralhash, model: model.onnx");
    expect(stdout).toContain("Make sure that git ignores the model and the seed.");
    for (const name of ["hashproof.yml", ".gitignore"]) expect(readFileSync(join(folder, name), "utf8")).toBe("mine");
  });

  test("does not overwrite another model", async () => {
    const folder = folderWith({ "model.onnx": "mine" });
    expect(await importInto(folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("with other content"),
    });
    expect(readdirSync(folder)).toEqual(["model.onnx"]);
  });

  test("converts a network of other shapes, but does not call it NeuralHash", async () => {
    const net = JSON.parse(String(unwrap(standIn("net"))));
    net.layers.pop();
    const folder = folderWith();
    const { stdout } = await importInto(folder, appleFiles("float32", { net }));
    expect(stdout).toContain("It is not NeuralHash: it turns [1, 3, 360, 360] into [1, 24, 1, 1].");
    expect(readdirSync(folder)).toEqual(["model.onnx"]);
  });

  test.skipIf(process.platform === "darwin")("needs a folder anywhere but on a Mac", async () => {
    const ran = await cli(["import", "neuralhash", "--out", "out"], folderWith());
    expect(ran).toMatchObject({ status: 2, stderr: expect.stringContaining("This is not a Mac. Name a folder") });
  });
});
