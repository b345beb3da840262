// Views, preprocessing, declining, combinations, notations and `compare`, against imagehash and pdqhash in deployed.py.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { meanBy, sum } from "es-toolkit";
import { beforeAll, expect, test } from "vitest";
import { loadSharp } from "../../src/native/load.ts";
import { PYTHON, python } from "../support/external.ts";
import { folderWith, PHOTOS, runIn, write } from "../support/workspace.ts";

const CORNER = { crop: { amount: 0.25, x: 0, y: 0 } };
const EDITS = ["flip", CORNER, "invert", { median: { radius: 7 } }];

let folder;
beforeAll(async () => {
  folder = folderWith();
  const photos = readdirSync(PHOTOS, { recursive: true }).filter((name) => name.endsWith(".jpg"));
  for (const [index, name] of photos.sort().entries()) {
    const small = await loadSharp()(join(PHOTOS, name)).resize(160, 128, { fit: "fill" }).png().toBuffer();
    write(folder, { [`all/${100 + index}.png`]: small, ...(index % 5 === 0 && { [`few/${100 + index}.png`]: small }) });
  }
});

async function run(spec) {
  write(folder, { "hashproof.yml": { distinct: false, ...spec } });
  const { results, stderr } = await runIn(folder, ["--no-pictures"]);
  expect(results?.status, stderr).toBe("pass");
  return results.hashers;
}

test("views, preprocess, min-quality, any and all give Python's scores, matches and false matches", async () => {
  const expected = JSON.parse(python("test/external/deployed.py", join(folder, "all"), "bits"));
  const members = ["views", "prepared", "picky"];
  const hashers = await run({
    fixtures: "all",
    hashers: {
      views: { type: "phash", views: ["none", "flip", CORNER], "max-distance": 20 },
      prepared: { type: "dhash", preprocess: [CORNER, { flip: { axis: "vertical" } }], "max-distance": 24 },
      picky: { type: "pdq", "min-quality": 90, "max-distance": 118 },
      any: { type: "any", of: members },
      all: { type: "all", of: members },
    },
    tests: EDITS.map((transform) => ({ transform })),
  });
  const matches = (name, scores) => scores.map((score) => score >= hashers[name].threshold);
  for (const name of members) {
    expect(hashers[name].cases.map(({ similarities }) => similarities)).toEqual(expected[name].copies);
    expect(hashers[name].distinct.falseMatches).toBe(sum(matches(name, expected[name].pairs).map(Number)));
    expect(hashers[name].distinct.falseMatches).toBeGreaterThan(0);
    expect(hashers[name].distinct.mean).toBeCloseTo(meanBy(expected[name].pairs, Number), 12);
  }
  expect([hashers.picky.declined.images, hashers.picky.declined.copies]).toEqual(expected.picky.declined);
  expect(hashers.picky.declined.images).toBeGreaterThan(0);

  for (const [mode, method] of [
    ["any", "some"],
    ["all", "every"],
  ]) {
    const combined = (names, scoresOf) => {
      const lists = names.map((name) => matches(name, scoresOf(expected[name])));
      return lists[0].map((_, at) => Number(lists[method]((list) => list[at])));
    };
    const figuresOf = (names) => [
      meanBy(
        combined(names, ({ copies }) => copies.flat()),
        Number,
      ),
      sum(combined(names, ({ pairs }) => pairs)),
    ];
    const { cases, distinct } = hashers[mode];
    expect(cases.flatMap(({ similarities }) => matches(mode, similarities).map(Number))).toEqual(
      combined(members, ({ copies }) => copies.flat()),
    );
    expect(distinct.falseMatches).toBe(figuresOf(members)[1]);
    for (const { name, matchRateWithout, falseMatchesWithout } of hashers[mode].members) {
      const [rate, falseMatches] = figuresOf(members.filter((other) => other !== name));
      expect([matchRateWithout, falseMatchesWithout]).toEqual([expect.closeTo(rate, 12), falseMatches]);
    }
  }
});

test("imagehash's pHash in each notation is the built-in one, and a decimal one is never read as hex", async () => {
  const notations = {
    binary: "format(value, '064b')",
    decimal: "value",
    signed: "int.from_bytes(value.to_bytes(8, 'big'), 'big', signed=True)",
    base64: "base64.b64encode(value.to_bytes(8, 'big')).decode()",
  };
  const command = (name) => [
    PYTHON,
    "-c",
    `import base64, imagehash, sys\nfrom PIL import Image\nfor line in sys.stdin:\n  value = int(str(imagehash.phash(Image.open(line.strip()))), 16)\n  print(${notations[name]})`,
  ];
  const own = Object.keys(notations).map((name) => [
    name,
    { type: "command", command: command(name), bits: 64, encoding: name.replace("signed", "decimal") },
  ]);
  const spec = { fixtures: "few", tests: [{ transform: "flip" }] };
  const { phash, ...others } = await run({
    ...spec,
    hashers: { phash: { type: "phash" }, ...Object.fromEntries(own) },
  });
  for (const { originals, samples } of Object.values(others))
    expect([originals, samples]).toEqual([phash.originals, phash.samples]);

  for (const [name, bits] of [["decimal", 80], ["decimal"], ["signed"], ["binary", 256], ["binary"], ["base64"]]) {
    write(folder, { "hashproof.yml": { ...spec, hashers: { h: { type: "command", command: command(name), bits } } } });
    const advice = `encoding: ${name.replace("signed", "decimal")}`;
    expect(await runIn(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  }
});

test("the crop-resistant example scores and matches as imagehash does", async () => {
  const expected = JSON.parse(python("test/external/deployed.py", join(folder, "few"), "segments"));
  cpSync("examples/crop-resistant", folder, { recursive: true });
  const { segments } = await run({
    fixtures: "few",
    hashers: {
      segments: { type: "command", command: [PYTHON, "hash.py"], compare: "similarity.mjs", threshold: 0.001 },
    },
    tests: [{ transform: CORNER }],
  });
  expect(segments.cases[0].similarities).toEqual(expected.copies[0].map((score) => expect.closeTo(score, 4)));
  expect(segments.cases[0].matchRate).toBe(meanBy(expected.matches, Number));
  expect(segments.distinct).toMatchObject({
    falseMatches: expected.falseMatches,
    mean: expect.closeTo(meanBy(expected.pairs, Number), 4),
  });
});
