import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importNeuralHash } from "../../../src/import/index.ts";
import { unwrap } from "../../../src/import/pbze.ts";
import { appleFiles, SEED, SEED_FILE, standIn } from "../../support/neuralhash.ts";
import { folderWith } from "../../support/workspace.ts";

const text = (extension) => String(unwrap(standIn(extension)));

async function modelFrom(files) {
  const { model } = await importNeuralHash({ from: folderWith(files), out: folderWith() });
  return readFileSync(model).toString("base64");
}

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
