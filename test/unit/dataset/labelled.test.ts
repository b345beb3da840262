import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findDataset } from "../../../src/dataset/dataset.ts";
import { parseSpec } from "../../../src/spec/spec.ts";
import { folderWith } from "../../support/workspace.ts";

const specOf = (dataset, rest = {}) =>
  JSON.stringify({ hashers: { h: { type: "phash" } }, datasets: { d: dataset }, ...rest });

/** The dataset's true pairs, as text. Finding them opens no image. */
async function pairsOf(dataset, names, files = {}) {
  const folder = folderWith({ ...Object.fromEntries(names.map((name) => [name, ""])), ...files });
  const { items, relations } = await findDataset(parseSpec(specOf(dataset), join(folder, "s.yml")));
  const { queries, references } = relations.datasets[0];
  return (queries ?? references).flatMap(({ image: a, label, labels = [label] }) =>
    references
      .filter(({ image: b, label: other }) => labels.includes(other) && (queries || a < b))
      .map(({ image: b }) => `${items[a].path} ${items[b].path}`),
  );
}

describe("a ground truth", () => {
  const ISC = { queries: "q", references: "r", "ground-truth": "gt.csv" };
  const NAMES = ["q/Q1.jpg", "q/Q2.jpg", "q/Q3.jpg", "q/Q4.jpg", "r/R1.jpg", "r/R2.v2.png", "r/x/R3.jpg", "r/y/R3.jpg"];
  const read = (csv) => pairsOf(ISC, NAMES, { "gt.csv": csv });
  const ROWS = "Q1,R1\nQ2,\nQ3,R2.v2\nQ3,x/R3\n";
  const HEADER = "query_id,reference_id\n";

  test.each([
    ["with a header", HEADER + ROWS],
    ["without one", ROWS],
    ["with a BOM and CRLF", `\ufeff${ROWS.replaceAll("\n", "\r\n")}`],
    ["with semicolons", ROWS.replaceAll(",", ";")],
    ["with tabs and a header in words", `Query ID\tReference ID\n${ROWS.replaceAll(",", "\t")}`],
    ["with a title and blank rows", `Ground truth, 2024\n\n${HEADER},\n${ROWS}\n\n`],
    ["with a title and no header", `Ground truth;\n${ROWS.replaceAll(",", ";")}`],
    ["with a title that holds the separator", `Ground truth, March 2024\n${ROWS}`],
    ["with comments", `# query,reference\n${ROWS}# end\n`],
    [
      "with the same reference twice, and a label",
      "query,ref,ref_path,label\nQ1,R1,r/R1.jpg,0\nQ3,R2.v2,,7\nQ3,x/R3,R3,7",
    ],
    ["with other columns, in another order", "n,reference_id,query_id\n1,R1,Q1\n2,R2.v2,Q3\n3,x/R3,Q3\n"],
    ["with endings and paths", "q/Q1.jpg,R1.jpg\n./q/Q3.jpg,R2.v2.png\nQ3,r\\x\\R3.jpg\n"],
    ["with quotes, spaces, other letter case and a repeated row", `" q1 ", r1.JPG\n${ROWS}`],
  ])("%s gives the same pairs", async (_, csv) => {
    expect(await read(csv)).toEqual(["q/Q1.jpg r/R1.jpg", "q/Q3.jpg r/R2.v2.png", "q/Q3.jpg r/x/R3.jpg"]);
  });

  test.each([
    [`${HEADER}\n${ROWS}Q4,R9\n`, '"gt.csv", row 7: none of the references is named "R9"'],
    [`Q9,\n${ROWS}`, 'row 1: none of the queries is named "Q9"'],
    [`cat,dog\n${ROWS}`, 'row 1: none of the queries is named "cat"'],
    ["Q1,R3\n", 'row 1: "R3" could be any of "r/x/R3.jpg", "r/y/R3.jpg"'],
    ["Q1,R1.png\n", 'none of the references is named "R1.png"'],
    [`${ROWS},R1\n`, "row 5: it has a reference but no query"],
    ["Q1,R1,R2.v2\n", "row 1: it has more than two cells"],
    [`${HEADER}Q1,R1\nQ3,R2.v2,x/R3\n`, "row 3: it names a second reference"],
    ["query,reference,reference_2\nQ1,R1,\nQ3,R2.v2,x/R3\n", "row 3: it names a second reference"],
    ["query,reference,is_match\nQ2,,0\nQ1,R1,1\nQ3,R1,0\n", "row 4: another column says that the two are not copies"],
    [`my cat,R1\n${ROWS}`, 'row 1: none of the queries is named "my cat"'],
    [`${HEADER}Q1,"R1\n`, "row 2: Quoted field unterminated"],
    [`${HEADER}Q1,\n`, "labels no two images as copies"],
    ["", "labels no two images as copies"],
  ])("%j is refused", (csv, error) => expect(read(csv)).rejects.toThrow(error));

  test("must exist, and its queries must not be references", async () => {
    await expect(pairsOf(ISC, NAMES)).rejects.toThrow('there is no file "gt.csv"');
    await expect(pairsOf({ ...ISC, references: "." }, NAMES)).rejects.toThrow("among the references too");
  });
});

test.each(["c/*", "c/*/", "c", ["c/a", "c/b [1]", "c/alone.jpg"]])(
  "clusters: %j names a cluster for each folder",
  async (clusters) => {
    const names = ["c/a/1.jpg", "c/a/deep/2.jpg", "c/b [1]/1.jpg", "c/b [1]/2.jpg", "c/alone.jpg", "c/README.md"];
    expect(await pairsOf({ clusters }, names)).toEqual(["c/a/1.jpg c/a/deep/2.jpg", "c/b [1]/1.jpg c/b [1]/2.jpg"]);
  },
);

describe("a pattern", () => {
  const NAMES = ["h/100000.jpg", "h/100001.jpg", "h/100002.jpg", "h/100100.jpg", "h/100101.jpg"];
  const HOLIDAYS = { images: "h", "group-pattern": "^(\\d+)\\d\\d$" };

  test("groups the files, and a second one picks the queries", async () => {
    const pairs = ["h/100000.jpg h/100001.jpg", "h/100000.jpg h/100002.jpg", "h/100100.jpg h/100101.jpg"];
    expect(await pairsOf({ ...HOLIDAYS, "query-pattern": "00\\.jpg" }, NAMES)).toEqual(pairs);
    expect(await pairsOf(HOLIDAYS, NAMES)).toEqual(pairs.toSpliced(2, 0, "h/100001.jpg h/100002.jpg"));
  });

  test("must fit every name, and leave different pictures", async () => {
    await expect(pairsOf(HOLIDAYS, [...NAMES, "h/cat.jpg"])).rejects.toThrow('does not fit 1 name: "h/cat.jpg"');
    await expect(pairsOf({ images: "h", "group-pattern": "^1" }, NAMES)).rejects.toThrow(
      "labels all its images as copies",
    );
  });
});

test.each([
  [{ queries: "q", references: "r" }, {}, 'dataset "d" needs "ground-truth"'],
  [{ clusters: "c", images: "i" }, {}, "takes the keys of one layout"],
  [{ images: "i", "group-pattern": "(" }, {}, "Invalid regular expression"],
  [{ clusters: "c", expect: { hashers: "x", "min-recall": 1 } }, {}, 'unknown hasher "x"'],
  [{ clusters: "c" }, { tests: [{ transform: "flip" }] }, 'needs "fixtures"'],
])("the dataset %j is a mistake", (dataset, rest, error) => {
  expect(() => parseSpec(specOf(dataset, rest), "s.yml")).toThrow(error);
});
