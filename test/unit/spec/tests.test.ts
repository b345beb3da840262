import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { pointsOf } from "../../../src/spec/range.ts";
import { parseSpec } from "../../../src/spec/spec.ts";
import { openFont, textProblem } from "../../../src/transforms/typeface.ts";
import { readJson } from "../../support/workspace.ts";

const HEAD = "fixtures: photos\nhashers: { a: { type: pdq }, b: { type: phash } }\n";
const withTest = (lines) => `${HEAD}tests:\n  - ${lines.replaceAll("\n", "\n    ")}\n`;
const casesOf = (lines) => parseSpec(withTest(lines), "s.yml").cases;
const valuesOf = (transform) => casesOf(`transform: ${transform}`).map(({ curve }) => curve.value);
const fitsSchema = new Ajv({ strictTypes: false }).compile(readJson("schemas/spec.schema.json"));
const TILT = "transform: { rotate: { degrees: { from: 0, to: 45 } } }";

describe("presets", () => {
  test("every case takes the test's expectations, hashers and name", () => {
    const cases = casesOf("preset: corruptions\nname: C\nhashers: b\nexpect: { match-rate: 0.5 }");
    expect(new Set(cases.map(({ id }) => id)).size).toBe(75);
    for (const each of cases) {
      expect(each).toMatchObject({
        preset: "corruptions",
        hashers: ["b"],
        limits: [{ expect: "match-rate", limit: 0.5, line: 7 }],
      });
    }
    expect(cases[0].test).toBe("C: Gaussian noise");
  });

  test("the study's effects come first, in its order", () => {
    const ids = casesOf("preset: neuralhash-study").map(({ id }) => id);
    expect([0, 4, 12, 26, 27].map((index) => ids[index])).toEqual([
      "color-boost",
      "uniform-noise(amount=0.5)",
      "posterize(levels=4)",
      "stippling",
      "channel-swap(order=rbg)",
    ]);
  });
});

describe("ranges", () => {
  test("steps are round unless their number is given, and run from weak to strong", () => {
    expect(valuesOf("{ rotate: { degrees: { from: 0, to: 45 } } }")).toEqual(
      Array.from({ length: 19 }, (_, at) => 2.5 * at),
    );
    expect(valuesOf("{ crop: { amount: { from: 0, to: 0.3, steps: 3 } } }")).toEqual([0, 0.1, 0.2, 0.3]);
    expect(valuesOf("{ jpeg: { quality: { from: 90, to: 10, steps: 3 } } }")).toEqual([90, 63, 37, 10]);
    expect(valuesOf("{ jpeg: { quality: { from: 5, to: 2, steps: 50 } } }")).toEqual([5, 4, 3, 2]);
  });

  test("points are in order, distinct, whole where they must be, and hold both ends and the wanted one", () =>
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.integer({ min: -999, max: 999 }), { minLength: 3, maxLength: 3 }),
        fc.constantFrom(1, 7, 1e4),
        fc.option(fc.integer({ min: 1, max: 60 }), { nil: undefined }),
        fc.constantFrom(1, -1),
        (numbers, divisor, steps, sign) => {
          const [from, wanted, to] = numbers.map((value) => value / divisor).sort((a, b) => sign * (a - b));
          const points = pointsOf({ from, to, steps }, divisor === 1, wanted);
          expect([points[0], points.at(-1), points.includes(wanted)]).toEqual([from, to, true]);
          expect(points.every((point, at) => at === 0 || sign * (point - points[at - 1]) > 0)).toBe(true);
          expect(points.every((point) => divisor > 1 || Number.isInteger(point))).toBe(true);
          expect(points.length).toBeLessThanOrEqual((steps ?? 22) + 2);
        },
      ),
    ));

  test("each swept value makes a curve of its own", () => {
    const cases = casesOf(
      "transform: [{ blur: { sigma: { from: 1, to: 2, steps: 1 } } }, { jpeg: { quality: [90, 60] } }]",
    );
    expect(cases.map(({ id, curve }) => [id, curve])).toEqual(
      [90, 60].flatMap((quality) =>
        [1, 2].map((value) => [
          `blur(sigma=${value})+jpeg(quality=${quality})`,
          { id: `blur(sigma=*)+jpeg(quality=${quality})`, parameter: "sigma", value, unit: " px" },
        ]),
      ),
    );
  });

  test("holds-to adds its point, and takes match-rate from the cases", () => {
    const text = `${TILT}\nexpect:\n  holds-to: 7\n  match-rate: 0.9\n  mean-similarity: 0.4`;
    expect(casesOf(text)[3]).toMatchObject({
      id: "rotate(degrees=7)",
      limits: [{ expect: "mean-similarity" }],
      curve: { id: "rotate(degrees=*)", unit: "°", holdsTo: { limit: 7, line: 6 }, matchRate: 0.9 },
    });
    expect(fitsSchema(parse(withTest(text)))).toBe(true);
    expect(casesOf(`${TILT}\nexpect: { match-rate: 0.9 }`)[3].limits).toMatchObject([{ expect: "match-rate" }]);
  });
});

test("one-of is one case, named by its choices", () => {
  const text = "transform: { one-of: [flip, [invert, { jpeg: { quality: [9, 5] } }]] }";
  expect(casesOf(text).map(({ id }) => id)).toEqual(["one-of(flip|invert+jpeg(quality=9)|invert+jpeg(quality=5))"]);
  expect(fitsSchema(parse(withTest(text)))).toBe(true);
});

test("many choices in each of many cases are refused before any is named", () => {
  const values = JSON.stringify(Array.from({ length: 100 }, (_, at) => at / 100));
  const chain = `[{ one-of: [{ box: { area: ${values}, x: ${values} } }] }, { crop: { amount: ${values} } }]`;
  expect(() => casesOf(`transform: ${chain}`)).toThrow("4:16: these cases hold 1,000,000 choices in all");
});

test.each([
  ["preset: everday", '4:13: unknown preset "everday". Did you mean "everyday"?'],
  ["preset: everyday\ntransform: flip", '4:5: an entry of "tests" takes exactly one of "transform" and "preset"'],
  ["name: nothing", '4:5: an entry of "tests" takes exactly one of "transform" and "preset"'],
  ["preset: everyday\nexpect: { holds-to: 1 }", '5:25: "holds-to" needs a test with one range'],
  ["transform: flip\nexpect: { holds-to: 1 }", '5:25: "holds-to" needs a parameter that is a range'],
  [`${TILT}\nexpect: { holds-to: 50 }`, '5:25: "holds-to" must lie in the range, from 0 to 45'],
  [`${TILT}\nexpect: { holds-to: 7° }`, '5:25: "holds-to" must be a number'],
  [
    "transform: { jpeg: { quality: { from: 90, to: 10 } } }\nexpect: { holds-to: 20.5 }",
    '4:35: "quality" is a whole number',
  ],
  ["transform: { jpeg: { quality: { from: 90, to: 0 } } }", '4:51: "to" must be from 1 to 100, not 0'],
  ["transform: { jpeg: { quality: { from: 90 } } }", '4:26: "quality" needs "to"'],
  ["transform: { jpeg: { quality: { from: 9, to: 1, step: 2 } } }", '4:53: unknown key "step". Did you mean "steps"?'],
  ["transform: { blur: { sigma: { from: 2, to: 2 } } }", '4:33: the range of "sigma" ends where it starts'],
  ["transform: { translate: { x: { from: 0, to: 1 }, y: { from: 0, to: 1 } } }", "4:57: a test takes one range"],
  ["transform: { one-of: [{ blur: { sigma: { from: 0, to: 1 } } }] }", '4:44: a range cannot stand inside "one-of"'],
  ["transform: { one-of: flip }", '4:26: "one-of" takes a list of transforms'],
  ["transform: { one-of: [flip, rotat] }", '4:33: unknown transform "rotat"'],
  ["transform: { overlay: { file: [LICENSE, logo.png] } }", '4:45: there is no file "logo.png"'],
  ["transform: { module: { path: LICENSE, depends-on: [gone] } }", '4:56: there is no file "gone"'],
  ["transform: { module: { path: LICENSE, depends-on: [src] } }", '4:56: "src" is not a file'],
  ["transform: { overlay: { file: LICENSE/logo.png } }", '4:35: there is no file "LICENSE/logo.png"'],
  [`transform: { overlay: { file: ${"a".repeat(300)} } }`, "4:35: there is no file"],
  ["transform: everyday", '4:16: unknown transform "everyday". Write preset: everyday'],
  ["transform: translate", '4:5: "translate" needs "x" or "y"'],
  ["transform: { text: { text: [Привет, 猫 犬] } }", '4:24: the bundled font has no "猫", "犬"'],
  ["transform: { meme: { text: ' ' } }", "4:24: the text is blank"],
  ["transform: { affine: { matrix: [1, 2, 2, 4] } }", "4:26: this matrix flattens the picture"],
  ["transform: { box: { area: 0.1, color: pink } }", '4:43: "color" cannot be "pink". For example, color: "#ff8800"'],
])("mistake: %s", (lines, message) => expect(() => casesOf(lines)).toThrow(`s.yml:${message}`));

test("a case's id, and so its seed, is the same however its paths are typed", () => {
  const idOf = (path) =>
    casesOf(`transform: [{ collage: { files: ['${path}'] } }, { one-of: [{ overlay: { file: '${path}' } }] }]`)[0].id;
  for (const path of ["docs\\gallery\\sticker.svg", "./docs/gallery/sticker.svg", ".\\docs\\gallery/sticker.svg"])
    expect(idOf(path)).toBe(idOf("docs/gallery/sticker.svg"));
});

test("text is refused just when the font lacks one of its characters", async () => {
  const font = await openFont();
  const anyPlane = fc.oneof(fc.integer({ min: 33, max: 0x2fff }), fc.integer({ min: 0x1f600, max: 0x1f64f }));
  fc.assert(
    fc.property(anyPlane, (code) => {
      const text = String.fromCodePoint(code).normalize();
      const drawable = [...text].every((each) => /\s/.test(each) || font.charToGlyph(each).index !== 0);
      expect(textProblem(`a ${text}`) === undefined).toBe(drawable);
    }),
    { numRuns: 500 },
  );
});
