import { createHash } from "node:crypto";
import { Float16Array } from "@petamoriken/float16";
import { expect, test } from "vitest";
import { lookUpIn, npy } from "../../support/lists.ts";

const digest = (text, digits = 16) => createHash("sha256").update(text).digest("hex").slice(0, digits);
const HEXES = [digest("a"), `00${digest("b", 14)}`, "0000000000000000", digest("a"), digest("c")];
const HASHES = [HEXES[1], HEXES[4], digest("d")].map((hex) => ({ bits: 64, hex }));
const BYTES = Buffer.from(HEXES.join(""), "hex");
const BITS = [...BYTES].flatMap((byte) => [...byte.toString(2).padStart(8, "0")].map(Number));
const lines = (make = (hex, _index) => hex, end = "\n") => HEXES.map(make).join(end);
const read = (content, list = {}) => lookUpIn(content, HASHES, 0.9, { list });

test("a clean list", async () => {
  expect(await read(lines())).toMatchObject({
    size: 5,
    nearest: [{ match: 1, similarity: 1 }, { match: 4, similarity: 1 }, {}],
    repeats: { count: 1, examples: [[3, 0]] },
    flat: { count: 1, examples: [2] },
  });
});

test.each([
  ["upper case, 0x, a BOM and CRLF", `\ufeff${lines((hex) => `0X${hex.toUpperCase()}`, "\r\n")}\r\n`],
  ["a title, comments and blank rows", `Known, 2026-01-02\n\n${lines(undefined, "\n \n# more\n")}\n\n`],
  ["UTF-16", Buffer.from(`\ufeffhash\r\n${lines(undefined, "\r\n")}`, "utf16le")],
  ["semicolons and quotes", `Export;;\n;;\nlabel;value;x\n${lines((hex) => `"a;b, c"; ${hex} ;"d\ne"`)}\n;;`],
  ["tabs and no header", lines((hex, index) => `#${index}\t${hex}`)],
  ["a spreadsheet's marks for text", lines((hex, index) => (index % 2 ? `'${hex}` : `="${hex}"`))],
  ["the output of `hashproof hash`", lines((hex, index) => `${hex}  my photos/${index}, a.jpg`)],
  ["a second column of hex", `sha,Hash\n${lines((hex) => `${digest(hex)},${hex}`)}`],
  ["packed bytes", npy("|u1", [5, 8], BYTES)],
  [
    "bytes in Fortran's order",
    npy(
      "|u1",
      [5, 8],
      BYTES.map((_, at) => BYTES[(at % 5) * 8 + Math.floor(at / 5)]),
      true,
    ),
  ],
  ["64-bit integers", npy("<u8", [5], Buffer.from(BYTES).swap64())],
  ["one integer a bit", npy("<i4", [5, 64], Int32Array.from(BITS))],
])("%s gives the same result as a clean list", async (_, content) => {
  expect(await read(content)).toEqual(await read(lines()));
});

test.each([
  [`3c7e7e3c\n${lines()}`, "row 1: the hash has 8 hex digits"],
  [`1.23457E+15\n${lines()}`, "row 1: the hash is not hex"],
  [`hash\nN/A\n${lines()}`, "row 2: the hash is not hex"],
  [`n9,\n${lines((hex, at) => `n${at},${hex}`)}`, "row 1: the hash is missing"],
])("a damaged first entry is not taken for the header: %j", (content, error) =>
  expect(read(content)).rejects.toThrow(error),
);

test("numpy.packbits pads a hash of 12 bits at its end", async () => {
  const { nearest } = await lookUpIn(npy("|u1", [1, 2], Uint8Array.of(0xab, 0xc0)), [{ bits: 12, hex: "abc" }], 1);
  expect(nearest).toEqual([{ match: 0, similarity: 1 }]);
});

test("embeddings of every float type", async () => {
  const values = [1, 0, 2, 0.5, -3, 0];
  const half = new Uint16Array(Float16Array.from(values).buffer);
  const files = {
    "<f2": half,
    "<f8": Float64Array.from(values),
    ">f4": Buffer.from(Float32Array.from(values).buffer).swap32(),
  };
  for (const [type, data] of Object.entries(files)) {
    const { nearest } = await lookUpIn(npy(type, [2, 3], data), [Float32Array.of(1, -6, 0)], 0.99);
    expect(nearest).toEqual([{ match: 1, similarity: 1 }]);
  }
});

test("ids come from the id column, unless they would show the entry", async () => {
  const table = (heading) =>
    `${heading},hash\n${lines((hex, at) => `${at === 4 ? hex.toUpperCase() : `n${at}`}.jpg,${hex}`)}`;
  const ids = new Map([0, 1, 2, 3].map((at) => [at, `n${at}.jpg`]));
  expect((await read(table("ID"))).ids).toEqual(ids);
  expect((await read(table("case"), { idColumn: "case", column: 2 })).ids).toEqual(ids);
  expect((await read(table("case"))).ids.size).toBe(0);
});

test("the digest follows the set of entries", async () => {
  const digestOf = async (hexes) => (await read(hexes.join("\n"))).repeats.digest;
  expect(await digestOf([...new Set(HEXES)].reverse())).toBe(await digestOf(HEXES));
  expect(await digestOf(HEXES.with(4, digest("e")))).not.toBe(await digestOf(HEXES));
});

const damaged = (row, change) => lines((hex, index) => (index === row - 1 ? change(hex) : hex));

test.each([
  [damaged(5, (hex) => hex.slice(1)), ', row 5: the hash has 15 hex digits, but those of "mine" have 16.'],
  [damaged(1, (hex) => hex + hex), ", row 1: the hash has 32 hex digits"],
  [damaged(1, (hex) => `g${hex.slice(1)}`), ", row 1: the hash is not hex."],
  [damaged(2, (hex) => `š${hex.slice(1)}`), ", row 2: the hash is not hex."],
  [damaged(1, (hex) => `<b>${hex}</b>`), ", row 1: the hash is not hex."],
  [`id,hash\n${lines((hex, index) => `${index},${index ? hex : "n/a"}`)}`, ", row 2: the hash is not hex."],
  [`Title\n\nid,hash\n${lines((hex, index) => `${index},${index ? hex : ""}`)}`, ", row 4: the hash is missing."],
  [damaged(2, (hex) => `"${hex}`), ", row 2: Quoted field unterminated"],
  [lines((hex) => hex + hex), ", row 1: the hash has 32 hex digits"],
  [lines((hex) => `${hex},${digest(hex)}`), " may have its hashes in columns 1 and 2. Set `column`."],
  [lines(), ' has no column "pdq". Check `column`.', { column: "pdq" }],
  [lines(), " has its hashes in the `id-column`", { idColumn: 1 }],
  ["", " has no hash in its first rows."],
  [npy("|u1", [0, 8], new Uint8Array()), " holds no hash."],
  [npy("|u1", [6, 8], BYTES), " is cut short."],
  [npy("|u1", [4, 10], BYTES), ' has rows of 10 uint8 values, but "mine" gives hashes of 64 bits.'],
  [npy("|u1", [1, 64], new Uint8Array(64).fill(2)), ", row 1: a bit must be 0 or 1."],
  [npy("|O", [5], BYTES), " must hold a matrix of numbers"],
])("an error names the cause, and quotes no entry: %#", async (content, expected, list = {}) => {
  const { message } = await read(content, list).catch((error) => error);
  expect(message).toContain(`"list"${expected}`);
  expect(message).not.toMatch(/[\da-f]{6}/i);
});

test("a list of embeddings must be a .npy file of finite numbers", async () => {
  const hashes = [Float32Array.of(1, 2)];
  await expect(lookUpIn("1,2", hashes, 0.9)).rejects.toThrow("must be a .npy file");
  const file = npy("<f4", [2, 2], Float32Array.of(1, 2, Number.NaN, 0));
  await expect(lookUpIn(file, hashes, 0.9)).rejects.toThrow("row 2: the embedding holds NaN");
});
