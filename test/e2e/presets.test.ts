import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { presetNames, presetText } from "../../src/spec/presets.ts";
import { parseSpec } from "../../src/spec/spec.ts";
import { cli, readJson } from "../support/workspace.ts";

const HEAD = "fixtures: photos\nhashers: { a: { type: pdq }, b: { type: phash } }\n";
const withTest = (lines) => `${HEAD}tests:\n  - ${lines.replaceAll("\n", "\n    ")}\n`;
const casesOf = (lines) => parseSpec(withTest(lines), "s.yml").cases;
const fitsSchema = new Ajv({ strictTypes: false }).compile(readJson("schemas/spec.schema.json"));

describe("presets", () => {
  test.each(presetNames())("%s gives the same cases when it is printed and pasted", async (name) => {
    const { stdout } = await cli(["preset", name]);
    const steps = (cases) => cases.map(({ id, test, steps }) => ({ id, test, steps }));
    expect(steps(parseSpec(HEAD + stdout, "s.yml").cases)).toEqual(steps(casesOf(`preset: ${name}`)));
    expect([fitsSchema(parse(HEAD + presetText(name))), fitsSchema(parse(withTest(`preset: ${name}`)))]).toEqual([
      true,
      true,
    ]);
  });

  test("the command lists them, and suggests one", async () => {
    expect((await cli(["preset"])).stdout).toMatch(/^everyday +Mild edits/m);
    expect(await cli(["preset", "geometri"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "geometry"?'),
    });
  });
});
