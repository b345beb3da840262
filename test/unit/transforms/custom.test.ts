import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseChain } from "../../../src/spec/spec.ts";
import { transforms } from "../../../src/transforms/index.ts";
import { edit, flat, noise, pixelAt, sha256 } from "../../support/pixels.ts";
import { folderWith } from "../../support/workspace.ts";

const image = noise(8, 6);
const moduleOf = (code, params = {}) => ({ module: { path: join(folderWith({ "m.mjs": code }), "m.mjs"), ...params } });

describe("a module", () => {
  test("gets a copy of the pixels, its settings, and seeded random numbers", async () => {
    const transform = moduleOf(
      `export default (image, { strength, options, random }) => {
        image.data.set([strength, options.green, ...[1, 2, 3, 4].map(() => random() * 256)]);
        return image;
      }`,
      { strength: 7, options: { green: 9 } },
    );
    const before = sha256(image.data);
    const [first, again, other] = [
      await edit(image, transform),
      await edit(image, transform),
      await edit(image, transform, 1),
    ];
    expect(pixelAt(first, 0, 0).slice(0, 2)).toEqual([7, 9]);
    expect(first.data.subarray(6)).toEqual(image.data.subarray(6));
    expect(again.data).toEqual(first.data);
    expect(sha256(image.data)).toBe(before);
    expect(other.data).not.toEqual(first.data);
  });

  test("may return an image file", async () => {
    const code = `export default ({ data, ...size }, { sharp }) => sharp(data, { raw: { ...size, channels: 3 } }).flop().png().toBuffer()`;
    expect((await edit(image, moduleOf(code))).data).toEqual((await edit(image, "flip")).data);
  });

  test.each([
    "export default () => new Promise(() => {})",
    "await new Promise(() => {})",
    "export default () => { for (;;); }",
  ])("is given up on when it is `%s`", (code) =>
    expect(edit(image, moduleOf(code, { timeout: 0.2 }))).rejects.toThrow("no answer in 0.2 s"),
  );

  test.each([
    ["export const edit = 1", 'exports no function "default"; it exports "edit"'],
    ["export default () => {}", "it must return { width, height, data }"],
    ["export default (image) => image.data", "it returned bytes that are no image file"],
    ["export default (image) => ({ ...image, width: 7 })", "it returned 144 bytes, but 7×6 RGB pixels are 126"],
    ['export default () => { throw new Error("no luck") }', 'm.mjs": no luck'],
  ])("is refused when it is `%s`", (code, message) => expect(edit(image, moduleOf(code))).rejects.toThrow(message));
});

describe("one-of", () => {
  test("picks each choice about as often, sweeps and chains included", async () => {
    const transform = {
      "one-of": [{ brightness: { factor: [0.1, 0.2] } }, [{ brightness: { factor: 0.5 } }, "invert"]],
    };
    const counts = {};
    for (let seed = 0; seed < 300; seed++) {
      const [value] = (await edit(flat(1, 1, 100), transform, seed)).data;
      counts[value] = (counts[value] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toEqual(["10", "20", "205"]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(70);
  });

  test("depends on all that its choices depend on", () => {
    const factsOf = (module) => {
      const [{ name, params }] = parseChain(
        `one-of: [{ overlay: { file: LICENSE } }, [flip, { one-of: [{ module: ${module} }] }]]`,
      );
      return [transforms.get(name).files(params), transforms.get(name).cacheable(params)];
    };
    expect(factsOf("{ path: README.md }")).toEqual([["LICENSE", "README.md"], false]);
    expect(factsOf("{ path: README.md, depends-on: [] }")).toEqual([["LICENSE", "README.md"], true]);
    expect(factsOf("{ path: README.md, depends-on: [action.yml] }")).toEqual([
      ["LICENSE", "README.md", "action.yml"],
      true,
    ]);
  });
});
