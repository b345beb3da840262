import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readResults } from "../../../src/baseline/results-file.ts";
import { sealInParts, unsealParts } from "../../../src/privacy/sealed-parts.ts";
import { filesOfResults } from "../../../src/results/hash-files.ts";
import { attachLists, detachLists } from "../../../src/results/parts.ts";
import { writeAtomically } from "../../../src/support/atomic-write.ts";
import { digestOfJson } from "../../../src/support/large-json.ts";
import { judged } from "../../support/made-up-run.ts";
import { folderWith, readJson, write } from "../../support/workspace.ts";

function detach(whole, limit) {
  const parts = [];
  return { parts, ...detachLists(whole, [["field"], ["absent"]], limit, (part) => `${parts.push(part) - 1}`) };
}

test("a field of any shape comes back as it was", () => {
  fc.assert(
    fc.property(fc.json(), fc.integer({ min: 640, max: 2000 }), (json, limit) => {
      const whole = { field: [JSON.parse(json), ["x".repeat(2000)]], other: "y".repeat(3000) };
      const before = JSON.stringify(whole);
      const { rest, lists, parts } = detach(whole, limit);
      expect([JSON.stringify(rest).includes("x".repeat(2000)), rest.other]).toEqual([false, whole.other]);
      expect(JSON.stringify(attachLists(rest, lists, (at) => parts[at]))).toBe(before);
      expect(JSON.stringify(whole)).toBe(before);
    }),
  );
});

test("a long list is split, and digested, in pieces", () => {
  const whole = { field: [..."abcde"].map((letter) => letter.repeat(4.5e6)), file: 1, unset: undefined };
  const { rest, lists, parts } = detach(whole, 1000);
  expect(parts.map(({ length }) => length)).toEqual([4, 1]);
  const expected = createHash("sha256")
    .update(JSON.stringify({ field: whole.field }))
    .digest("hex");
  const joined = attachLists(rest, lists, (at) => parts[at]);
  expect(digestOfJson(joined, new Set(["file"]))).toBe(expected);
});

test("a few images with long hashes make one part, and not one each", () => {
  const field = [..."abc"].map((digest) => [digest, digest.repeat(1000)]);
  expect(detach({ field }, 1000).parts).toEqual([field]);
});

test("small results are the one file that they always were", () => {
  const results = judged();
  expect(filesOfResults(results, "results.json")).toEqual([["results.json", `${JSON.stringify(results)}\n`]]);
});

test("hash files that do not fit the results are refused", async () => {
  const [folder, results] = [folderWith(), judged()];
  const file = join(folder, "results.json");
  writeAtomically(filesOfResults(results, file, 500));
  expect(await readResults(file)).toEqual(results);
  const stored = readJson(file);
  const [{ at, parts }] = stored.hashFiles;
  for (const [hashFiles, reason] of [
    [undefined, "do not fit"],
    [[], "does not fit the list of fixtures"],
    [[{ at, parts: [...parts, ...parts] }], "does not fit the list of fixtures"],
    [[{ at: ["__proto__", "polluted"], parts }], "do not fit"],
    [[{ at: ["status"], parts }], "do not fit"],
    [[{ at: ["comparisons"], parts }], "must be object"],
    [[{ at, parts: ["../results"] }], "must match pattern"],
  ]) {
    write(folder, { "results.json": { ...stored, hashFiles } });
    await expect(readResults(file)).rejects.toThrow(reason);
  }
  write(folder, { "results.json": { ...stored, format: 3 } });
  await expect(readResults(file)).rejects.toThrow("from a newer hashproof");
  write(folder, { "results.json": stored, [`hashes/${readdirSync(join(folder, "hashes"))[0]}`]: "[]" });
  await expect(readResults(file)).rejects.toThrow("which is damaged");
});

test("sealed parts open only whole, and an unchanged one is the same text", () => {
  const content = (second) => ({
    hashers: { a: { originals: ["a".repeat(900)] }, b: { originals: [second.repeat(900)] } },
  });
  const [one, other] = ["b", "c"].map((letter) => sealInParts(content(letter), "key", 1000));
  expect(Object.keys({ ...one.sealedParts, ...other.sealedParts })).toHaveLength(3);
  expect(unsealParts(one, ["wrong", "key"], "f")).toMatchObject(content("b"));
  expect(unsealParts(one, ["wrong"], "f")).toBeUndefined();
  const [first, second] = Object.keys(one.sealedParts);
  for (const sealedParts of [other.sealedParts, { ...one.sealedParts, [second]: one.sealedParts[first] }])
    expect(() => unsealParts({ ...one, sealedParts }, ["key"], "f")).toThrow("missing or damaged");
});
