import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeLzfse } from "../../../src/import/lzfse/index.ts";
import { unwrap } from "../../../src/import/pbze.ts";
import { corrupted, unlessRefused } from "../../support/neuralhash.ts";
import { readJson } from "../../support/workspace.ts";

const streams = Object.entries(readJson("test/golden/lzfse_streams.json")).map(([name, entry]) => ({
  ...entry,
  name,
  stream: Buffer.from(entry.stream, "base64"),
}));

function pbze(...chunks) {
  const u64 = (value) => Buffer.from(value.toString(16).padStart(16, "0"), "hex");
  const parts = chunks.flatMap(({ size, stream }) => [u64(size), u64(stream.length), stream]);
  return Buffer.concat([Buffer.from("pbze"), u64(1 << 22), ...parts]);
}

describe.each(streams)("$name", ({ name, stream, size, sha256 }) => {
  test("decodes as in Apple's library", () => {
    expect(stream.toString("latin1", 0, 4)).toBe(name.slice(0, 4));
    expect(createHash("sha256").update(decodeLzfse(stream, size)).digest("hex")).toBe(sha256);
  });

  test("is refused when cut, extended, or of another size than stated", () => {
    fc.assert(
      fc.property(fc.nat(stream.length - 1), (length) => {
        expect(() => decodeLzfse(stream.subarray(0, length), size)).toThrow("cut short");
      }),
    );
    expect(() => decodeLzfse(Buffer.concat([stream, stream]), size)).toThrow("past its end");
    expect(() => decodeLzfse(stream, size - 1)).toThrow("more than its header says");
    expect(() => decodeLzfse(stream, size + 1)).toThrow("less than its header says");
  });

  test("when corrupted, is refused or gives no more than the stated size", () => {
    fc.assert(
      fc.property(corrupted(pbze({ size, stream }), 80), (file) => {
        expect([undefined, size, file.length]).toContain(unlessRefused(() => unwrap(file))?.length);
      }),
      { numRuns: 400 },
    );
  });
});

test("noise after a block's name is refused", () => {
  const magic = fc.constantFrom("bvx-", "bvxn", "bvx1", "bvx2", "bvx3");
  const byte = fc.oneof(fc.constant(0), fc.nat(255));
  fc.assert(
    fc.property(magic, fc.array(byte, { maxLength: 1000, size: "max" }), (name, noise) => {
      const stream = Buffer.concat([Buffer.from(`${name}\x40\0\0\0`), Buffer.from(noise)]);
      expect(() => decodeLzfse(stream, 64)).toThrow("is damaged");
    }),
    { numRuns: 500 },
  );
});

test("a wrapped file is all of its chunks, and a plain one is itself", () => {
  const expected = Buffer.concat(streams.map(({ stream, size }) => decodeLzfse(stream, size)));
  expect(unwrap(pbze(...streams)).equals(expected)).toBe(true);
  expect(String(unwrap(Buffer.from("{}")))).toBe("{}");
});

test("a size past the limit is refused, in one chunk or in many", () => {
  expect(() => unwrap(pbze({ ...streams[0], size: 2 ** 60 }))).toThrow("over 16 MiB");
  expect(() => unwrap(Buffer.alloc(17 << 20))).toThrow("over 16 MiB");
  const largest = streams.find(({ size }) => size === 100_000);
  expect(() => unwrap(pbze(...new Array(200).fill(largest)))).toThrow("over 16 MiB");
});
