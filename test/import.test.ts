import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hashImages, importNeuralHash } from "../build/index.js";
import { unwrap } from "../src/import/pbze.ts";
import { appleFiles, embedder, golden, largestDifference, SEED, SEED_FILE, standIn } from "./support/neuralhash.ts";
import { cli, folderWith, PHOTOS, write } from "./support/workspace.ts";

const text = (extension) => String(unwrap(standIn(extension)));

async function modelFrom(files) {
  const { model } = await importNeuralHash({ from: folderWith(files), out: folderWith() });
  return readFileSync(model).toString("base64");
}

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

describe("finding the files", () => {
  const within = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]));
  const other = { "Faces.espresso.net": "{}" };

  test.each([
    ["in the framework's folder", within("Versions/A/Resources", { ...appleFiles(), ...other })],
    ["beside the float16 ones", { ...appleFiles(), ...appleFiles("float16", {}, "NeuralHashv3b_fp16-current") }],
    ["of a later version", { ...appleFiles("float32", {}, "NeuralHashv4"), ...other }],
    [
      "unwrapped and renamed",
      { ...appleFiles("float32", { net: text("net"), shape: text("shape") }, "model"), "._model.espresso.net": "" },
    ],
    ["saved by an editor", appleFiles("float32", { net: `\ufeff${text("net").replaceAll(", ", ",\r\n")}` })],
  ])("%s", async (_, files) => {
    expect(await modelFrom(files)).toBe(await modelFrom(appleFiles()));
  });
});

describe("a refusal names the file, and writes nothing", () => {
  const { [SEED_FILE]: _, ...withoutSeed } = appleFiles();
  const changed = (changes) => appleFiles("float32", changes);

  test.each([
    [{}, /Found no NeuralHash\*\.espresso\.net in .*Name a folder/],
    [{ "a.espresso.net": "", "b.espresso.net": "" }, /several other networks: "a.espresso.net", "b.espresso.net"/],
    [withoutSeed, /seed1\.dat" is missing/],
    [changed({ seed: SEED.subarray(128) }), /seed1\.dat" has 49,152 bytes, but a NeuralHash seed has 49,280/],
    [changed({ weights: standIn("weights").subarray(0, -4) }), /espresso\.weights" is damaged: it is cut short/],
    [changed({ weights: standIn("weights", "float16") }), /needs 1,440 bytes .* has 720 bytes/],
    [changed({ weights: "version https://git-lfs.github.com/spec/v1\n" }), /espresso\.weights" is a Git LFS pointer/],
    [changed({ shape: text("net") }), /espresso\.shape" is not part of an Espresso model.*layer_shapes/],
    [changed({ net: text("net").replace('"activation"', '"lstm"') }), /espresso\.net" cannot be converted: layer/],
    [changed({ net: text("net").replace('bgr": 0', 'bgr": 1') }), /does not take RGB pixels from -1 to 1/],
    [changed({ net: text("net").replace('bias_g": -1', 'bias_g": 0') }), /does not take RGB pixels from -1 to 1/],
  ])("%$", async (files, message) => {
    const out = join(folderWith(), "out");
    await expect(importNeuralHash({ from: folderWith(files), out })).rejects.toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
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
    const net = JSON.parse(text("net"));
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
