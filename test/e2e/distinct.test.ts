import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { findDataset } from "../../src/dataset/dataset.ts";
import { parseSpec } from "../../src/spec/spec.ts";
import { commit } from "../support/git.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { FEW_PHOTOS, folderWith, PHOTOS, photo, project, runIn, write } from "../support/workspace.ts";

const [DOG, OWL] = FEW_PHOTOS.map((name) => `photos/${name}`);
const smallDog = await sharp(photo(FEW_PHOTOS[0])).resize(200).jpeg().toBuffer();

test("extra images add pairs but no cases, and a fixture among them counts once", async () => {
  const { results } = await runIn(project({ tests: [{ transform: "flip" }], distinct: { extra: PHOTOS } }));
  expect(results.fixtures).toHaveLength(4);
  expect(results.hashers.phash).toMatchObject({
    distinct: { images: 30, pairs: 435 },
    cases: [{ similarities: { length: 4 } }],
  });
});

describe("two views of one item", () => {
  const run = (spec) => runIn(project(spec, { "photos/animals/small.jpg": smallDog }));

  test("are a false match, and the closest pair, unless the user says so", async () => {
    const { status, results } = await run({});
    expect([status, results.hashers.phash.distinct.closest[0]]).toMatchObject([
      1,
      { a: DOG, b: "photos/animals/small.jpg" },
    ]);
  });

  test.each([
    { distinct: { same: ["photos/animals"] } },
    { distinct: { same: [[DOG, "**/small.jpg"]] } },
    { pairs: { match: [[DOG, "photos/animals/small.jpg"]] } },
  ])("%j", async (spec) => {
    const { status, results } = await run(spec);
    expect([status, results.hashers.phash.distinct]).toMatchObject([0, { pairs: 9, falseMatches: 0 }]);
    expect(results.hashers.phash.distinct.closest).toHaveLength(9);
  });

  test("a flat list of files is not taken for a group", async () => {
    expect((await run({ distinct: { same: [DOG, OWL] } })).stderr).toMatch(
      /hashproof.yml:\d+:\d+: this group has fewer than two/,
    );
  });
});

describe("pairs", () => {
  const files = { "uploads/small dog.jpg": smallDog };
  const clean = `a,b,expect\n${DOG},uploads/small dog.jpg,match\n${DOG},${OWL},differ\n`;
  const read = async (csv) => {
    const folder = project({}, { ...files, "pairs.csv": csv });
    const text = "fixtures: photos\nhashers: { h: { type: pdq } }\npairs: { file: pairs.csv }";
    const { items, relations } = await findDataset(parseSpec(text, join(folder, "s.yml")));
    return relations.pairs.map(({ a, b, expect }) => `${items[a].path} ${items[b].path} ${expect}`);
  };

  test("each is checked, and files outside the fixtures stay out of the false-match rate", async () => {
    const pairs = {
      file: "pairs.csv",
      match: [[OWL, "uploads/small dog.jpg"]],
      differ: [["uploads/small dog.jpg", DOG]],
    };
    const { results } = await runIn(project({ pairs }, { ...files, "pairs.csv": clean }));
    expect(results.hashers.phash.pairs.map(({ passed }) => passed)).toEqual([false, false, true, true]);
    expect(results.failures).toMatchObject([
      { kind: "expectation", message: expect.stringContaining("must match") },
      { kind: "distinct", message: expect.stringContaining("must not match") },
    ]);
    expect(results.hashers.phash.distinct.images).toBe(4);
  });

  test.each([
    `\uFEFF${clean.replaceAll("\n", "\r\n").replaceAll("/", "\\")}`,
    `Known pairs;;\n\n${clean.replaceAll(",", " ; ").replace("expect", "Expect").replace("match", "MATCH")};;\n`,
    `note\texpect\ta\tb\nx, y\tmatch\t"${DOG}"\t./uploads/small dog.jpg\n\tdiffer\t${DOG}\t${OWL}`,
  ])("a CSV file as people save it reads as a clean one (%#)", async (csv) => {
    expect(await read(csv)).toEqual([`${DOG} uploads/small dog.jpg match`, `${DOG} ${OWL} differ`]);
  });

  test.each([
    [clean.replace("differ", "difer"), 'row 3: "expect" cannot be "difer". Did you mean "differ"?'],
    [clean.replace("small", "big"), 'row 2: there is no file "uploads/big dog.jpg"'],
    [clean.replace("a,b,expect\n", ""), "no header row"],
    ["a,b,expect\n", "lists no pair"],
    [`${clean}"x,y,match`, "Check its quotes"],
  ])("a faulty one is refused (%#)", (csv, message) => expect(read(csv)).rejects.toThrow(message));

  test("dropping a pair, an extra folder or a limit, or grouping more, loosens the gate", async () => {
    const strict = {
      pairs: { differ: [[DOG, OWL]] },
      distinct: { extra: "more", expect: { "min-effective-bits": 1 } },
    };
    const folder = project(strict);
    cpSync(join(PHOTOS, "cats"), join(folder, "more"), { recursive: true });
    const { out } = await runIn(folder);
    write(folder, {
      "hashproof.yml": { fixtures: "photos", hashers: { phash: { type: "phash" } }, distinct: { same: [[DOG, OWL]] } },
    });
    const { results } = await runIn(folder, ["--baseline", join(out, "results.json")]);
    expect(results.failures.map(({ message }) => /"[\w-]+"/.exec(message)[0]).sort()).toEqual([
      '"extra"',
      '"min-effective-bits"',
      '"pairs"',
      '"same"',
    ]);
  });
});

test.each([
  [{ distinct: { extra: "more", same: ["photos"] } }, /"same" went from 1 pair to 6 pairs/],
  [
    {
      distinct: { extra: "more" },
      pairs: {
        match: [
          [DOG, OWL],
          [OWL, `photos/${FEW_PHOTOS[2]}`],
        ],
        hashers: "phash",
      },
    },
    /"same" went from 1 pair to 3 pairs/,
  ],
  [
    { distinct: { extra: ["more", "!more/chelsea.jpg"], same: [[DOG, OWL]] } },
    /"extra" went from 3 images to 2 images/,
  ],
])("taking pairs out of the distinct check loosens the gate: %j", async (change, message) => {
  const folder = project({ distinct: { extra: "more", same: [[DOG, OWL]] } });
  cpSync(join(PHOTOS, "cats"), join(folder, "more"), { recursive: true });
  commit(folder);
  write(folder, { "hashproof.yml": { fixtures: "photos", hashers: { phash: { type: "phash" } }, ...change } });
  const { results } = await runIn(folder, ["--against", "HEAD"]);
  expect(results.failures.filter(({ kind }) => kind === "loosened")).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

test("grouping every image does not pass the distinct check", async () => {
  expect(
    kindsOf((await runIn(project({ tests: [{ transform: "flip" }], distinct: { same: ["photos"] } }))).results),
  ).toEqual(["distinct"]);
});

test("a copy that lands nearer to another image is counted", async () => {
  const mirrored = await sharp(photo(FEW_PHOTOS[0])).flop().png().toBuffer();
  const spec = {
    fixtures: [DOG, "mirrored.png"],
    tests: [{ transform: "flip" }, { transform: "grayscale" }],
    distinct: { expect: { "max-misidentified": 0.4 } },
  };
  const { results } = await runIn(project(spec, { "mirrored.png": mirrored }));
  expect(results.hashers.phash.distinct.misidentified).toMatchObject({
    copies: 4,
    count: 2,
    examples: [{ a: "mirrored.png", b: DOG, case: "flip", similarity: 1 }, {}],
  });
  expect(results.failures).toMatchObject([{ message: expect.stringContaining("is 50.0%, expected at most 40.0%") }]);
});

test("the exported scores are all that the figures come from", async () => {
  const file = join(folderWith(), "scores.csv");
  const { results } = await runIn(project({ tests: [{ transform: "flip" }] }, { "photos/=cmd.jpg": smallDog }), [
    "--scores",
    file,
  ]);
  const { data } = Papa.parse(readFileSync(file, "utf8").trim(), { header: true, dynamicTyping: true });
  const scores = (kind) => data.filter((row) => row.kind === kind).map((row) => row.similarity);
  expect(scores("copy")).toEqual(results.hashers.phash.cases[0].similarities);
  expect(scores("different").sort((a, b) => a - b)).toEqual(
    results.hashers.phash.distinct.histograms.different.flatMap(([value, count]) => new Array(count).fill(value)),
  );
});
