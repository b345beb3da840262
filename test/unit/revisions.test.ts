// Caches and stored baselines trust that one `revision` of a transform or hasher always gives the same output. This
// test is a change detector, not an oracle: revisions.json holds digests of what hashproof itself gave, so it says
// nothing on whether that is right. The tests against test/golden do that.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { dump } from "npyjs";
import { expect, test } from "vitest";
import { examples } from "../../scripts/docs/examples.ts";
import { hashers } from "../../src/hashers/index.ts";
import { importNeuralHash } from "../../src/import/index.ts";
import { scopedAsync } from "../../src/kernels/memory.ts";
import { parseSpec } from "../../src/spec/spec.ts";
import { applyChain } from "../../src/transforms/chain.ts";
import { transforms } from "../../src/transforms/index.ts";
import { appleFiles, SEED } from "../support/neuralhash.ts";
import { echoModel } from "../support/onnx.ts";
import { edit, flat, hasherOf, noise } from "../support/pixels.ts";
import { folderWith, readJson, write } from "../support/workspace.ts";

const UPDATE = "`npm run test:unit -- revisions --update`";

/** These pass on what the user's code returns, and have no output of their own. */
const EXEMPT = { transforms: ["module"], hashers: ["module", "command", "any", "all"] };

/**
 * These go through sharp's codecs or ONNX Runtime's arithmetic, which may round differently on another platform. They
 * are compared and recorded only on linux-x64. `onnx` is not among them because its models here only copy the input.
 */
const NATIVE = { transforms: ["webp", "avif", "store", "overlay", "background", "collage"], hashers: ["neuralhash"] };
const COMPARES_NATIVE = process.platform === "linux" && process.arch === "x64";

const PICTURE = "test/golden/images/alpha.png";
const PLACED = { x: 0.2, y: 0.9 };
const COLOURED = { color: "#ff8800" };

/** Branches that a transform's example misses even with every choice and switch swept. A list is a sweep. */
const MORE_PARAMS = {
  jpeg: [{ quality: [50, 95] }],
  resize: [{ scale: 1.7 }],
  fit: [{ size: 40 }],
  aspect: [{ factor: 0.6 }],
  rotate: [{ degrees: [-33, 90, 180], expand: [false, true] }],
  translate: [{ x: -0.3, y: -0.15 }],
  "tile-shuffle": [{ tiles: 7, amount: 0.4 }],
  "crop-to-ratio": [{ ratio: [0.5, 3], ...PLACED }],
  "pad-to-square": [COLOURED],
  "faded-frame": [{ width: 0.4, ...COLOURED }],
  "torn-frame": [{ width: 0.3, ...COLOURED }],
  brightness: [{ factor: 0.6 }],
  contrast: [{ factor: 1.8 }],
  gamma: [{ gamma: 0.5 }],
  opacity: [{ level: 0.2, ...COLOURED }],
  saturation: [{ factor: 0.4 }],
  hue: [{ degrees: -100 }],
  sepia: [{ amount: 0.5 }],
  protanopia: [{ amount: 0.5 }],
  deuteranopia: [{ amount: 0.5 }],
  tritanopia: [{ amount: 0.5 }],
  blur: [{ sigma: [0.4, 30] }],
  "motion-blur": [{ length: 0.2, degrees: [0, 35, 90] }],
  sharpen: [{ amount: 0.5, sigma: 4 }],
  median: [{ radius: [1, 2, 7] }],
  pixelate: [{ size: 0.2 }],
  jitter: [{ amount: 0.2 }],
  "oil-painting": [{ brush: 0.05 }],
  stippling: [{ spacing: 0.05 }],
  text: [{ text: "A line that is long enough to wrap", size: 0.2, opacity: 0.5, ...PLACED, ...COLOURED }],
  overlay: [{ file: PICTURE, size: 0.8, opacity: 0.5 }],
  stripes: [{ count: 3, degrees: [0, 90], opacity: 0.5, ...COLOURED }],
  box: [{ area: 0.4, opacity: 0.5, ...PLACED, ...COLOURED }],
  background: [{ file: PICTURE }, { ...PLACED, ...COLOURED }],
  collage: [{ columns: 3, rows: 1, files: [PICTURE] }],
  "one-of": [["flip", "invert", "grayscale", { "gaussian-noise": { sigma: 0.1 } }]],
};

const IMAGEHASH = [{}, { size: 16, pillow: 13 }];
const NEURALHASH = { model: "MODELS/model.onnx", seed: "MODELS/seed.dat" };
const echo = (input, options) => ({
  model: "MODELS/echo.onnx",
  input: { size: 8, layout: "nchw", mean: 0.5, std: 0.25, ...input },
  pooling: "flatten",
  threshold: 0.9,
  ...options,
});

/** A hasher that is not listed runs with its defaults. MODELS stands for the folder that `writeModels` fills. */
const HASHER_OPTIONS = {
  ahash: IMAGEHASH,
  dhash: IMAGEHASH,
  phash: [...IMAGEHASH, { "highfreq-factor": 2 }],
  whash: IMAGEHASH,
  colorhash: [{}, { binbits: 12 }],
  pdq: [{}, { squash: true }, { dihedral: true }],
  blockhash: [{}, { size: 8, method: "quick" }],
  onnx: [
    echo(),
    echo({ fit: "crop", resize: 11, filter: "bilinear" }),
    echo({ fit: "crop", "crop-offset": "down", filter: "lanczos", pillow: 13 }),
    echo({ fit: "pad", background: 99, channels: "bgr", range: 255 }),
    echo({ fit: "short-side", layout: "nhwc" }, { pooling: "mean", features: "last" }),
    echo({ channels: "grey" }, { center: true }),
    echo({}, { model: "MODELS/tokens.onnx", pooling: "cls" }),
    echo({ size: undefined, mean: undefined, std: undefined }, { preprocessor: "MODELS/config.json" }),
    echo({}, { projection: { bits: 96, seed: 3 } }),
    echo({}, { projection: { file: "MODELS/matrix.npy" } }),
    echo({}, { projection: { sign: true } }),
  ],
  neuralhash: [NEURALHASH, { ...NEURALHASH, conventions: "study" }],
};

async function writeModels() {
  const folder = folderWith();
  await importNeuralHash({ from: folderWith(appleFiles()), out: folder });
  const matrix = Float32Array.from(noise(64, 16).data, (byte) => byte - 127.5);
  write(folder, {
    "seed.dat": SEED,
    "echo.onnx": echoModel(["n", "a", "b", "c"]),
    "tokens.onnx": echoModel([1, 3, 8, 8], { reshape: [1, 12, 16] }),
    "config.json": {
      size: { shortest_edge: 10 },
      crop_size: 8,
      do_center_crop: true,
      resample: 3,
      image_mean: 0.4,
      image_std: 0.2,
    },
    "matrix.npy": Buffer.from(dump(matrix, [16, 192])),
  });
  return folder;
}

/** Gradients, hard edges and grain, made with whole numbers only. */
function scene(width, height) {
  const image = noise(width, height);
  image.data.forEach((grain, at) => {
    const pixel = Math.floor(at / 3);
    const [x, y] = [((pixel % width) * 256) / width, (Math.floor(pixel / width) * 256) / height].map(Math.floor);
    const inDisc = (x - 90) ** 2 + (y - 150) ** 2 < 70 ** 2;
    const level = inDisc ? 255 - y : [x, y, (x ^ y) & 0xc0][at % 3];
    image.data[at] = (7 * level + grain) >> 3;
  });
  return image;
}

/** Calls `feed` with a function that takes what is to be digested, in a scope that frees its images. */
async function digestOf(feed) {
  const digest = createHash("sha256");
  await scopedAsync(() => feed((part) => digest.update(ArrayBuffer.isView(part) ? part : JSON.stringify(part))));
  return digest.digest("hex").slice(0, 16);
}

function paramsFor(name) {
  const swept = Object.entries(transforms.get(name).params.properties).flatMap(([key, schema]) => {
    if (key === "severity") return [[key, [1, 2, 3, 4, 5]]];
    if (schema.type === "boolean") return [[key, [false, true]]];
    return schema.enum ? [[key, schema.enum]] : [];
  });
  const given = examples.filter((each) => each.name === name).map(({ transform }) => transform[name]);
  const sweeps = given.map((params) => (swept.length > 0 ? { ...params, ...Object.fromEntries(swept) } : params));
  return [...sweeps, ...(MORE_PARAMS[name] ?? [])];
}

function transformDigest(name, params, images) {
  const spec = { fixtures: ".", hashers: { h: { type: "phash" } }, tests: [{ transform: { [name]: params } }] };
  const { cases } = parseSpec(JSON.stringify(spec), "hashproof.yml");
  return digestOf(async (add) => {
    for (const { steps } of cases) {
      for (const [seed, image] of images.entries()) {
        const { width, height, data, asFile, encoded } = await applyChain(image, steps, {
          seed,
          folder: ".",
          sha256: "",
        });
        for (const part of [width, height, data, asFile ? encoded : ""]) add(part);
      }
    }
  });
}

async function hasherDigest(type, options, images) {
  const hash = await hasherOf({ type, ...options });
  return digestOf(async (add) => {
    for (const image of images) {
      const result = await hash(image);
      add(result.hex === undefined ? result : [result.bits, result.hex, result.orientations]);
    }
  });
}

/** The two registries, each with its option sets by name, and the digest for one such set, given as JSON. */
async function registries() {
  const models = (await writeModels()).replaceAll("\\", "/");
  const small = [scene(97, 64), scene(45, 110)];
  const frame = [{ pad: { amount: 0.2 } }, { "pad-to-square": { color: "red" } }];
  const framed = [await edit(small[0], frame), await edit(small[1], [...frame, { jpeg: { quality: 60 } }])];
  const withAlpha = { ...scene(50, 40), readAlpha: async () => noise(50, 40, 1).data.map((byte) => byte & 0x80) };
  // Past PDQ's 512 pixels; tall enough for Pillow 13 to differ; full of ties; partly transparent.
  const forHashers = [...small, noise(530, 300), noise(3, 400), flat(40, 30, 77), withAlpha];
  return {
    transforms: {
      definitions: transforms,
      optionsFor: paramsFor,
      digest: (name, json) => transformDigest(name, JSON.parse(json), name === "trim" ? framed : small),
    },
    hashers: {
      definitions: hashers,
      optionsFor: (type) => HASHER_OPTIONS[type] ?? [{}],
      digest: (type, json) => hasherDigest(type, JSON.parse(json.replaceAll("MODELS", models)), forHashers),
    },
  };
}

test("a transform or hasher whose output has changed has a higher revision", async () => {
  const recorded = readJson(join(import.meta.dirname, "revisions.json"));
  const current = { about: recorded.about };
  const refused = [];

  for (const [kind, { definitions, optionsFor, digest }] of Object.entries(await registries())) {
    current[kind] = {};
    for (const [name, { revision = 1 }] of definitions) {
      if (EXEMPT[kind].includes(name)) continue;
      const before = recorded[kind][name];
      if (NATIVE[kind].includes(name) && !COMPARES_NATIVE) {
        current[kind][name] = before;
        continue;
      }
      // Until the revision rises, every recorded option set is run again, so editing the lists above hides nothing.
      const kept = revision === before?.revision ? before.outputs : {};
      const outputs = {};
      for (const json of [...Object.keys(kept), ...optionsFor(name).map((options) => JSON.stringify(options))])
        outputs[json] ??= await digest(name, json);
      current[kind][name] = { revision, outputs };

      const changed = Object.keys(kept).find((json) => kept[json] !== outputs[json]);
      if (changed)
        refused.push(`${kind}: "${name}" gives another output for ${changed}. It is still at revision ${revision}.`);
      if (revision < before?.revision)
        refused.push(`${kind}: "${name}" went back from revision ${before.revision} to ${revision}.`);
    }
  }

  // This comes before the snapshot, so `--update` cannot record a new output under an old revision.
  if (refused.length > 0) {
    const advice = [
      "If the change is not meant, undo it. Otherwise raise `revision` in each definition (one-of's follows the other",
      `transforms', and neuralhash's follows onnx's), then run ${UPDATE}.`,
    ].join(" ");
    throw new Error([...refused, advice].join("\n"));
  }
  const stale = `revisions.json lacks a new transform, hasher, option set or revision. Run ${UPDATE} and commit it`;
  await expect(`${JSON.stringify(current, null, 2)}\n`, stale).toMatchFileSnapshot("revisions.json");
});
