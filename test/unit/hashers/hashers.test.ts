import { join } from "node:path";
import { bmvbhash } from "blockhash-core";
import fc from "fast-check";
import { dump } from "npyjs";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { scopedAsync } from "../../../src/kernels/memory.ts";
import { decode } from "../../../src/media/decode.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { differences, edit, hasherOf, imageOf, noise, painted } from "../../support/pixels.ts";
import { folderWith, MODEL, MODEL_INPUT, photo, readJson } from "../../support/workspace.ts";

const golden = readJson("test/golden/hashes.json");

const images = {
  photos: (name) => decode(photo(name), "stored"),
  noise: (size) => noise(...size.split("x").map(Number)),
  flat: (value) => painted(100, 80, () => [+value, +value, +value]),
  onWhite(side) {
    const [width, height, left, top] = [3, 2, 5, 7].map((part) => Math.floor(side / part));
    const { data } = noise(width, height);
    return painted(+side, +side, (x, y) => {
      const inside = x >= left && x < left + width && y >= top && y < top + height;
      const at = ((y - top) * width + x - left) * 3;
      return inside ? [...data.subarray(at, at + 3)] : [255, 255, 255];
    });
  },
};

test.each(Object.keys(images))("the classic hashes equal imagehash's and pdqhash's on %s", async (group) => {
  for (const [name, expected] of Object.entries(golden[group])) {
    await scopedAsync(async () => {
      const image = await images[group](name);
      for (const [type, hex] of Object.entries(expected))
        expect((await (await hasherOf({ type }))(image)).hex, `${type} ${name}`).toBe(hex);
    });
  }
});

test("imagehash's options give imagehash's bits", async () => {
  for (const [name, entries] of Object.entries(golden.sized)) {
    const image = await images.photos(name);
    for (const [entry, hex] of entries)
      expect((await (await hasherOf(entry))(image)).hex, JSON.stringify(entry)).toBe(hex);
  }
});

test.each([
  [{ type: "whash", size: 12 }, "a power of 2"],
  [{ type: "blockhash", size: 10 }, "a multiple of 4"],
])("%j is refused", (entry, message) => expect(hasherOf(entry)).rejects.toThrow(message));

test("blockhash equals blockhash-core's on any shape", async () => {
  const side = fc.integer({ min: 24, max: 90 });
  await fc.assert(
    fc.asyncProperty(
      side,
      side,
      fc.constantFrom(4, 8, 16),
      fc.constantFrom(0, 192),
      async (width, height, size, mask) => {
        const { data } = noise(width, height);
        // With a mask most blocks tie, in black or in white.
        const image = painted(width, height, (x, y) =>
          [0, 1, 2].map((at) => (mask && x > 9 ? (y & 16 ? 255 : 0) : data[(y * width + x) * 3 + at])),
        );
        const rgba = Uint8Array.from({ length: width * height * 4 }, (_, at) =>
          at % 4 === 3 ? 255 : image.data[at - (at >> 2)],
        );
        const hash = await hasherOf({ type: "blockhash", size });
        expect((await hash(image)).hex).toBe(bmvbhash({ width, height, data: rgba }, size));
      },
    ),
  );
});

test("blockhash counts a transparent pixel as white, even as stored", async () => {
  const data = noise(40, 30, 4).data.map((value, at) => (at % 4 === 3 && at < 2000 ? 0 : value));
  const file = await sharp(data, { raw: { width: 40, height: 30, channels: 4 } })
    .png()
    .toBuffer();
  const hash = await hasherOf({ type: "blockhash" });
  expect((await hash(await decode(file, "stored"))).hex).toBe(bmvbhash({ width: 40, height: 30, data }, 16));
});

describe("pdq", () => {
  test("with `squash` equals pdqhash's on the nearest 512×512 pixels", async () => {
    const hash = await hasherOf({ type: "pdq", squash: true });
    for (const [size, hex] of Object.entries(golden.squashed)) expect((await hash(images.noise(size))).hex).toBe(hex);
  });

  test("its quality and eight orientations equal pdqhash's", async () => {
    const hash = await hasherOf({ type: "pdq", dihedral: true });
    for (const [name, expected] of Object.entries(golden.dihedral)) {
      const { width, height, data } = await images.photos(name);
      const { hex, orientations, quality, remark } = await hash(
        imageOf(
          width,
          height,
          data.map((value) => value >> 2),
        ),
      );
      expect({ hashes: [hex, ...orientations], quality }).toEqual(expected);
      expect(remark !== undefined).toBe(expected.quality < 50);
    }
  });

  test.each(["flip", { rotate: { degrees: 90 } }])("matches after %j only with `dihedral`", async (transform) => {
    const image = await images.photos("birds/owl.jpg");
    for (const dihedral of [false, true]) {
      const hash = await hasherOf({ type: "pdq", dihedral });
      expect(similarity(await hash(image), await hash(await edit(image, transform))) >= 225 / 256).toBe(dihedral);
    }
  });
});

describe("onnx", () => {
  const entry = { type: "onnx", model: MODEL, input: MODEL_INPUT };
  const floats = (base64) => new Float32Array(new Uint8Array(Buffer.from(base64, "base64")).buffer);
  const withMatrix = (bytes) =>
    hasherOf({ ...entry, projection: { file: join(folderWith({ "m.npy": bytes }), "m.npy") } });
  const npy = (values, shape) => Buffer.from(dump(values, shape));

  test("agrees with Python's onnxruntime, as an embedding and projected to bits", async () => {
    const embed = await hasherOf({ ...entry, threshold: 0.9 });
    const project = await hasherOf({ ...entry, center: true, projection: { bits: 96 } });
    for (const [name, { embedding, projected }] of Object.entries(golden.neural)) {
      const image = await images.photos(name);
      expect(differences(await embed(image), floats(embedding)).max).toBeLessThan(1e-3);
      expect(await project(image)).toEqual({ bits: 96, hex: projected });
    }
  });

  test("reads a matrix in C or Fortran order; a zero score is a 1", async () => {
    const [name, { embedding }] = Object.entries(golden.neural)[0];
    const positive = floats(embedding).findIndex((value) => value > 0.1);
    const signs = [1, -1, -1, 0, -1, 1];
    const at = (row, column) => (column === positive ? signs[row] : 0);
    const rowMajor = npy(
      new Float32Array(6 * 1024).map((_, index) => at(index >> 10, index & 1023)),
      [6, 1024],
    );
    const columnMajor = npy(
      new Float64Array(6 * 1024).map((_, index) => at(index % 6, Math.floor(index / 6))),
      [6, 1024],
    );
    columnMajor.write("True ", columnMajor.indexOf("False"));
    for (const file of [rowMajor, columnMajor]) {
      expect(await (await withMatrix(file))(await images.photos(name))).toEqual({
        bits: 6,
        hex: (0b100101).toString(16),
      });
    }
  });

  test.each([
    [npy(new Float32Array(1024 * 8), [1024, 8]), "It must be [bits, 1024]"],
    [npy(new Float32Array(1024), [1024]), "not [bits, dimensions]"],
    [npy(new Float32Array(2048), [2, 1024]).subarray(0, -400), "cut short"],
    [npy(new Float32Array(1024).fill(Number.NaN), [1, 1024]), "NaN"],
    ["1,2,3,4,5,6,7,8", "not a little-endian NumPy"],
  ])("refuses a bad matrix (%#)", async (file, message) => {
    await expect(withMatrix(file).then((hash) => hash(noise(8, 8)))).rejects.toThrow(message);
  });

  test("refuses a size that the model does not take, and a file that is no model", async () => {
    await expect(hasherOf({ ...entry, threshold: 0.9, input: { ...MODEL_INPUT, size: 360 } })).rejects.toThrow(
      "[1, 3, 224, 224]",
    );
    await expect(hasherOf({ ...entry, threshold: 0.9, model: "LICENSE" })).rejects.toThrow("the model does not load");
  });
});
