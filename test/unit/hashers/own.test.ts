import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashers } from "../../../src/hashers/index.ts";
import { answerReader } from "../../../src/hashers/own/answer.ts";
import { otherNotationOf } from "../../../src/hashers/own/notation.ts";
import { filesOf, fingerprint } from "../../../src/hashers/setup.ts";
import { parseSpec } from "../../../src/spec/spec.ts";
import { LfsPointerError } from "../../../src/support/lfs.ts";
import { folderWith, write } from "../../support/workspace.ts";

const setupIn = (folder, entry) =>
  parseSpec(`fixtures: .\nhashers:\n  mine: ${entry}`, join(folder, "hashproof.yml")).hashers[0];

describe("a command", () => {
  test("takes its arguments as they were typed", () => {
    const { options } = setupIn(".", "{ type: command, command: [tool, 1.10, 007, true, {file}] }");
    expect(options.command).toEqual(["tool", "1.10", "007", "true", "{file}"]);
  });
});

describe("answers", () => {
  test("every way to write the same bits gives the same hash", () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 100 }), (bits) => {
        const value = BigInt(`0b${bits.map(Number).join("")}`);
        const hash = { bits: bits.length, hex: value.toString(16).padStart(Math.ceil(bits.length / 4), "0") };
        for (const answer of [bits, [bits], bits.map(Number), value, `0x${value.toString(16)}`, hash.hex.toUpperCase()])
          expect(answerReader({ bits: bits.length })(answer)).toEqual(hash);
        const signed = BigInt.asIntN(bits.length, value);
        const bytes = Buffer.from(hash.hex.padStart(Math.ceil(bits.length / 8) * 2, "0"), "hex");
        const texts = {
          binary: [value.toString(2), bits.map(Number).join("")],
          decimal: [`${value}`, `${signed}`, signed],
          base64: [bytes.toString("base64"), bytes.toString("base64url")],
        };
        for (const [encoding, answers] of Object.entries(texts))
          expect(answerReader({ bits: bits.length, encoding })(answers)).toEqual({ members: answers.map(() => hash) });
      }),
    );
  });

  test("the notation that the spec names decides what an answer of zeros and ones is", () => {
    expect(answerReader({ encoding: "binary" })(Uint8Array.of(1, 0, 1, 0))).toEqual({ bits: 4, hex: "a" });
    expect(answerReader({ encoding: "hex" })("01".repeat(16))).toEqual({ bits: 128, hex: "01".repeat(16) });
  });

  test("a long dHash of a plain picture is not taken for a decimal number", () => {
    expect(otherNotationOf([`06000000${"9680".repeat(5)}16000000040000${"0".repeat(22)}`], undefined)).toBeUndefined();
    expect(otherNotationOf(["14108261947310245993", "9736451820937465102"], undefined)).toBe("decimal");
  });

  test.each([
    [[undefined], "neither"],
    [[[]], "neither"],
    [[[1, null]], "neither"],
    [[[1, Number.NaN]], "NaN"],
    [["abcd", "bcd"], "drops leading zeros"],
    [["0110".repeat(16)], "looks binary"],
    [["1ff"], "more than 8 bits", { bits: 8 }],
    [["-129"], "more than 8 bits", { bits: 8, encoding: "decimal" }],
    [[2 ** 60], "Answer with text", { bits: 64, encoding: "decimal" }],
    [["c3ca9d9d8aa4e86a"], "encoding: hex", { bits: 64, encoding: "decimal" }],
    [["c3ca9d9d8aa4e86a"], "encoding: hex", { encoding: "base64" }],
    [["c3ca9d9d8aa4e86a"], "encoding: hex", { encoding: "binary" }],
    [["0110".repeat(16)], "encoding: binary", { bits: 64, encoding: "decimal" }],
    [["None"], "answer `null`"],
    [[["abcd", "bcd"]], "but before with"],
  ])("%j is refused", (answers, message, notation = {}) => {
    expect(() => answers.map(answerReader(notation))).toThrow(message);
  });
});

describe("the fingerprint", () => {
  const files = { tool: "", "hash.py": "", "lib/a.py": "", "lib/.env": "", "w/1.bin": "", "w/notes.txt": "" };
  const entry = '{ type: command, command: [./tool, hash.py], depends-on: [lib, "w/*.bin", "!lib/log"] }';
  const after = (changes) => fingerprint(setupIn(folderWith({ ...files, ...changes }), entry));

  test.each(["tool", "hash.py", "lib/a.py", "lib/.env", "lib/new/b.py", "w/2.bin"])("covers %s", async (name) => {
    expect(await after({ [name]: "changed" })).not.toBe(await after({}));
  });

  test.each([
    "command, command: [python, hash.py, w/1.bin]",
    "command, command: [python, hash.py, --weights=w/1.bin]",
    "command, command: [python, hash.py, model.path=w/1.bin]",
    "command, command: [python, hash.py, 'FOLDER/w/1.bin']",
    "command, command: [python, -m, lib.a]",
    "module, path: hash.py, options: { stages: [{ weights: w/1.bin }] }",
  ])("covers what a %s names, though `depends-on` forgets it", async (entry) => {
    const folder = folderWith(files);
    const setup = setupIn(folder, `{ type: ${entry.replace("FOLDER", folder)}, depends-on: [] }`);
    const before = await fingerprint(setup);
    write(folder, { "w/1.bin": "changed", "lib/a.py": "changed" });
    expect(await fingerprint(setup)).not.toBe(before);
  });

  test("passes over an argument that is excluded, a folder, or no path at all", async () => {
    const entry = `{ type: command, command: [tool, --log=lib/log, lib, ${"x".repeat(5000)}], depends-on: ["!lib/log"] }`;
    const of = (log) => fingerprint(setupIn(folderWith({ "lib/log": log }), entry));
    expect(await of("one")).toBe(await of("two"));
  });

  test("covers neither the spec's place nor other files", async () => {
    expect(await after({ "w/notes.txt": "x", "lib/__pycache__/a.pyc": "x", "lib/log": "x" })).toBe(await after({}));
  });

  test("rests on `depends-on`, whose entries must exist", () => {
    const setup = setupIn(folderWith(files), entry);
    expect(filesOf(setup).map(({ path }) => path)).toEqual(["./tool", "lib", "w/*.bin"]);
    expect(
      [setup.options, {}, { "depends-on": [] }, { "depends-on": "!run.log" }].map(hashers.get("command").cacheable),
    ).toEqual([true, false, true, false]);
    expect(() => setupIn(folderWith({ tool: "", "lib/a": "" }), entry)).toThrow('no file "w/*.bin"');
  });
});

test("an error about the base's hasher says so, and still tells a Git LFS pointer", async () => {
  const folder = folderWith({ "hash.mjs": "version https://git-lfs.github.com/spec/v1" });
  const setup = { ...setupIn(folder, "{ type: module, path: hash.mjs }"), side: "base" };
  const error = await fingerprint(setup).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LfsPointerError);
  expect(error).toMatchObject({ file: join(folder, "hash.mjs"), hasher: { name: "mine", side: "base" } });
  expect(error.message).toMatch(/^The base's hasher "mine": "hash.mjs" is a Git LFS pointer/);
});
