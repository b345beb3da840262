// What the transforms do that have no exact counterpart elsewhere.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { crop } from "../../../src/kernels/geometry.ts";
import { luma } from "../../../src/kernels/pixels.ts";
import { decode } from "../../../src/media/decode.ts";
import { toSharp } from "../../../src/media/encode.ts";
import { differences, edit, flat, meanOf, noise, painted, pixelAt, sha256 } from "../../support/pixels.ts";
import { folderWith, photo, readJson } from "../../support/workspace.ts";

const coffee = await decode(photo("objects/coffee.jpg"), "stored");
const grey = flat(200, 200, 128);
/** Dark on the left, light on the right. */
const step = painted(400, 400, (x) => new Array(3).fill(x < 200 ? 90 : 200));
const column = (image, x) => meanOf(image, undefined, [x, 20, 1, image.height - 40]);
const shareOf = (image, value) => meanOf(image, (each) => each === value);
const changeIn = (image, original) => meanOf(image, (value, at) => Math.abs(value - original.data[at]));
const isGrey = ({ data }) => data.every((value, at) => value === data[at - (at % 3)]);
const partOf = (image, ...box) => sha256(crop(image, ...box).data);

describe("noise", () => {
  test("uniform-noise is flat between its bounds", async () => {
    const result = await edit(grey, { "uniform-noise": { amount: 0.2 } });
    expect(differences(result.data, grey.data).max).toBe(51);
    for (const value of [80, 128, 175]) expect(shareOf(result, value) * 102).toBeCloseTo(1, 0.7);
  });

  test.each([0.02, 0.5, 1])("salt-and-pepper turns %d of the pixels, half each way", async (amount) => {
    const result = await edit(grey, { "salt-and-pepper": { amount } });
    expect(isGrey(result)).toBe(true);
    for (const value of [0, 255]) expect(shareOf(result, value) / amount).toBeCloseTo(0.5, 0.8);
  });

  test("jitter moves whole pixels, as far as the amount and no farther", async () => {
    const result = await edit(
      painted(200, 200, (x, y) => [x, y, 0]),
      { jitter: { amount: 0.02 } },
    );
    const moves = Array.from(
      { length: 200 * 200 },
      (_, at) => `${result.data[3 * at] - (at % 200)} ${result.data[3 * at + 1] - Math.floor(at / 200)}`,
    );
    expect(new Set(moves).size).toBe(9 * 9);
    expect(moves.every((move) => /^-?[0-4] -?[0-4]$/.test(move))).toBe(true);
  });
});

test.each([0.05, 0.2])(
  "a motion blur of %d turns an edge into a ramp of that length, and spares one along it",
  async (length) => {
    const result = await edit(step, { "motion-blur": { length } });
    for (let x = 140; x < 260; x++) {
      const ideal = 90 + 110 * Math.min(1, Math.max(0, 0.5 + (x - 199.5) / (400 * length)));
      expect(Math.abs(column(result, x) - ideal)).toBeLessThan(5);
    }
    expect(changeIn(await edit(step, { "motion-blur": { length, degrees: 90 } }), step)).toBe(0);
  },
);

test.each([
  ["webp", "WEBP"],
  ["avif", "avif"],
])("%s loses more at a lower quality", async (name, mark) => {
  const [low, high] = [
    await edit(coffee, { [name]: { quality: 10 } }),
    await edit(coffee, { [name]: { quality: 90 } }),
  ];
  expect(Buffer.from(low.encoded).toString("latin1", 8, 12)).toBe(mark);
  expect(changeIn(high, coffee)).toBeLessThan(4);
  expect(changeIn(low, coffee)).toBeGreaterThan(1.5 * changeIn(high, coffee));
});

test("tile-shuffle moves the stated share of the tiles, and loses none", async () => {
  const image = noise(42, 23);
  const tilesOf = (each) =>
    Array.from({ length: 16 }, (_, tile) => partOf(each, (tile % 4) * 10, (tile >> 2) * 5, 10, 5));
  const [before, after] = [tilesOf(image), tilesOf(await edit(image, { "tile-shuffle": { amount: 0.5 } }))];
  expect(after.filter((tile, at) => tile !== before[at])).toHaveLength(8);
  expect(after.toSorted()).toEqual(before.toSorted());
});

describe("frames", () => {
  const black = flat(400, 200, 0);

  test("faded-frame is the colour at the edge, half of it halfway, and none inside", async () => {
    const result = await edit(black, "faded-frame");
    expect([pixelAt(result, 0, 100)[0], pixelAt(result, 200, 199)[0]]).toEqual([255, 255]);
    expect(pixelAt(result, 39, 100)[0] + pixelAt(result, 40, 100)[0]).toBe(255);
    expect(meanOf(result, undefined, [80, 40, 240, 120])).toBe(0);
  });

  test("torn-frame is ragged on all four sides, within its width", async () => {
    let result = await edit(black, "torn-frame");
    expect(meanOf(result, undefined, [40, 20, 320, 160])).toBe(0);
    for (let side = 0; side < 4; side++) {
      const depths = Array.from({ length: 100 }, (_, y) =>
        [...new Array(41).keys()].find((x) => pixelAt(result, x, 50 + y)[0] === 0),
      );
      expect(Math.min(...depths)).toBeGreaterThan(5);
      expect(new Set(depths).size).toBeGreaterThan(3);
      result = await edit(result, { rotate: { degrees: 90 } });
    }
  });
});

describe("styles", () => {
  test.each(["charcoal", "comics", "edge-stylization"])("%s draws a dark line along an edge", async (name) => {
    const result = await edit(step, name);
    expect(Math.min(...[197, 198, 199, 200].map((x) => column(result, x)))).toBeLessThan(50);
    expect(column(result, 100)).toBeGreaterThan(70);
    expect(column(result, 300)).toBeGreaterThan(190);
  });

  test("charcoal is grey and grainy", async () => {
    expect(isGrey(await edit(coffee, "charcoal"))).toBe(true);
    expect(new Set((await edit(flat(400, 400, 60), "charcoal")).data).size).toBeGreaterThan(50);
  });

  test("comics turns a gradient into a few bands", async () => {
    const ramp = painted(400, 400, (x) => new Array(3).fill(Math.round(x * 0.6)));
    expect(new Set((await edit(ramp, "comics")).data).size).toBeLessThanOrEqual(6);
  });

  test("comics favours no direction", async () => {
    const image = await edit(coffee, ["crop-to-ratio", { "salt-and-pepper": { amount: 0.05 } }]);
    const turn = { rotate: { degrees: 180 } };
    expect(changeIn(await edit(image, [turn, "comics", turn]), await edit(image, "comics"))).toBe(0);
  });

  test("oil-painting flattens grain and keeps an edge sharp", async () => {
    const grainy = await edit(step, { "gaussian-noise": { sigma: 0.04 } });
    const result = await edit(grainy, "oil-painting");
    expect(changeIn(result, step)).toBeLessThan(changeIn(grainy, step) / 4);
    expect(column(result, 201) - column(result, 198)).toBeGreaterThan(95);
  });

  test("emboss is mid-grey but for slopes, which are lit from the left", async () => {
    const result = await edit(step, { emboss: { depth: 1 } });
    expect([100, 199, 300].map((x) => column(result, x))).toEqual([128, 238, 128]);
    expect(column(await edit(step, ["flip", { emboss: { depth: 1 } }]), 199)).toBe(18);
  });

  test("stippling is black dots on white, as many as the darkness asks", async () => {
    const result = await edit(step, { stippling: { spacing: 0.04 } });
    expect(shareOf(result, 0) + shareOf(result, 255)).toBeGreaterThan(0.85);
    const inkIn = (left) => 1 - meanOf(result, undefined, [left, 0, 160, 400]) / 255;
    expect(inkIn(0)).toBeCloseTo((1 - 90 / 255) ** 1.5, 0.8);
    expect(inkIn(240)).toBeCloseTo((1 - 200 / 255) ** 1.5, 1.2);
  });

  test.each([8, 100, 400, 1500])("stippling is as dark at a size of %d", async (side) => {
    const result = await edit(flat(side, side, 160), "stippling");
    expect(1 - meanOf(result) / 255).toBeCloseTo((1 - 160 / 255) ** 1.5, 1.3);
  });

  test.each(["charcoal", "comics", "oil-painting", "torn-frame", "text", "stripes", "motion-blur", "screenshot"])(
    "%s looks the same at twice the resolution",
    async (name) => {
      const at = async (scale) =>
        edit(await edit(await edit(coffee, { resize: { scale } }), name), { fit: { size: 100 } });
      expect(changeIn(await at(1), await at(2))).toBeLessThan(2.5);
    },
  );
});

describe("overlays and layouts", () => {
  const image = noise(120, 90);
  const black = flat(200, 100, 0);

  test("text is the font's outlines, as FreeType fills them", async () => {
    const { transform, width, height, pixels } = readJson("test/golden/transforms.json").lettering;
    const { max, mean } = differences(
      luma(await edit(flat(width, height, 0), transform)).data,
      Buffer.from(pixels, "base64"),
    );
    expect(max).toBeLessThan(45);
    expect(mean).toBeLessThan(2);
  });

  test("long text wraps", async () => {
    const inkAtTop = async (text) => meanOf(await edit(black, { text: { text } }), undefined, [0, 0, 200, 35]);
    expect(await inkAtTop("word")).toBe(0);
    expect(await inkAtTop("word ".repeat(20))).toBeGreaterThan(10);
  });

  test.each([0, 30, -45, 90])("stripes at %d° cover their share", async (degrees) =>
    expect(meanOf(await edit(black, { stripes: { degrees, count: 20, opacity: 0.8 } })) / 255).toBeCloseTo(
      0.25 * 0.8,
      2,
    ),
  );

  test("level stripes lie across the picture", async () => {
    const result = await edit(black, { stripes: { degrees: 0, count: 2, amount: 0.2 } });
    expect([19, 20, 29, 30, 75].map((y) => meanOf(result, undefined, [0, y, 200, 1]))).toEqual([0, 255, 255, 0, 255]);
  });

  test("a meme's band adds a caption above the untouched picture; the outlined one covers it", async () => {
    const result = await edit(image, "meme");
    const band = result.height - 90;
    expect(partOf(result, 0, band, 120, 90)).toBe(sha256(image.data));
    expect(meanOf(result, (value) => value < 128, [0, 0, 120, band])).toBeCloseTo(0.1, 1);
    const outlined = await edit(grey, { meme: { style: "outlined" } });
    expect(Math.min(shareOf(outlined, 0), shareOf(outlined, 255))).toBeGreaterThan(0.005);
    expect(meanOf(outlined, undefined, [0, 100, 200, 100])).toBe(128);
  });

  test.each([
    ["phone", 6],
    ["desktop", 72],
  ])("a %s screenshot holds the untouched picture", async (device, left) => {
    const square = noise(200, 200);
    const result = await edit(square, { screenshot: { device, theme: "dark" } });
    expect(partOf(result, left, 60, 200, 200)).toBe(sha256(square.data));
    expect(pixelAt(result, 0, 100)).toEqual([18, 18, 20]);
  });

  test("files are laid over, under and beside the picture, with their transparency", async () => {
    const png = (pixels) => toSharp(pixels).ensureAlpha(0.4).png().toBuffer();
    const folder = folderWith({ "red.png": await png(painted(20, 10, () => [255, 0, 0])), "broken.png": "text" });
    const file = join(folder, "red.png");
    const over = await edit(flat(80, 80, 0), { overlay: { file, size: 0.5, x: 1, y: 0 } });
    expect(
      [
        [40, 0],
        [79, 19],
        [39, 0],
        [79, 20],
      ].map((at) => pixelAt(over, ...at)[0]),
    ).toEqual([102, 102, 0, 0]);

    const under = await edit(black, { background: { file, scale: 0.5 } });
    expect([pixelAt(under, 49, 25), pixelAt(under, 50, 25)]).toEqual([
      [255, 153, 153],
      [0, 0, 0],
    ]);

    const beside = await edit(black, { collage: { files: [file], columns: 4, rows: 1 } });
    expect([beside.width, beside.height]).toEqual([200, 25]);
    expect([0, 50, 100, 150].map((x) => pixelAt(beside, x, 0)[1]).sort()).toEqual([0, 153, 153, 153]);

    await expect(edit(black, { overlay: { file: join(folder, "broken.png") } })).rejects.toThrow(
      /Cannot read ".*broken.png"/,
    );
  });

  test.each([
    "palette.bmp",
    "profile.heic",
    "video-levels.avif",
    "cmyk.jpg",
    "grey-16.png",
    "grey-alpha.png",
    "turned.jpg",
  ])("a background reads %s as a fixture is read", async (name) => {
    const file = `test/golden/images/${name}`;
    const seen = await decode(readFileSync(file), "viewer");
    const covered = await edit(flat(seen.width, seen.height, 0), { background: { file, scale: 1e-9 } });
    expect(changeIn(covered, seen)).toBeLessThan(1.5);
  });

  test("an overlay keeps a HEIC file's transparency", async () => {
    const overlay = { file: "test/golden/images/alpha.heic", size: 1 };
    const [onBlack, onWhite] = [await edit(flat(64, 64, 0), { overlay }), await edit(flat(64, 64, 255), { overlay })];
    const middle = (picture) => crop(picture, 20, 24, 24, 16);
    expect(changeIn(middle(onBlack), middle(onWhite))).toBeGreaterThan(20);
  });

  test("a collage's cell follows the seed, and the other cells are patterned", async () => {
    const half = sha256((await edit(image, { resize: { scale: 0.5 } })).data);
    const cells = new Set();
    for (let seed = 0; seed < 16; seed++) {
      const result = await edit(image, "collage", seed);
      const parts = [0, 1, 2, 3].map((cell) => partOf(result, (cell & 1) * 60, (cell >> 1) * 45, 60, 45));
      expect(new Set(parts).size).toBe(4);
      cells.add(parts.indexOf(half));
    }
    expect([...cells].sort()).toEqual([0, 1, 2, 3]);
  });
});
