import { join } from "node:path";
import { expect, test } from "vitest";
import { readRows } from "../../../src/support/csv.ts";
import { folderWith } from "../../support/workspace.ts";

const rowsOf = (content) => [...readRows(join(folderWith({ "a.csv": content }), "a.csv"), ",")];

test("rows keep their numbers and cells wherever the file is cut into pieces", () => {
  const lines = Array.from({ length: 5000 }, (_, index) => (index % 7 === 0 ? "" : `é${index}, ,"a\r\nb"`));
  const expected = lines.flatMap((line, index) => (line ? [`${index + 1}:é${index},,a\nb`] : []));
  for (let shift = 0; shift < 18; shift += 1) {
    const rows = rowsOf(" ".repeat(shift) + lines.join("\r\n"));
    expect(rows.map(({ number, cells, fault }) => `${number}:${cells}${fault ?? ""}`).join()).toBe(expected.join());
  }
});

test("a byte-order mark tells UTF-16 from UTF-8", () => {
  const utf16 = Buffer.from("\ufeffé,b\r\n", "utf16le");
  for (const content of ["\ufeffé,b\r", utf16, Buffer.from(utf16).swap16()])
    expect(rowsOf(content)).toEqual([{ number: 1, cells: ["é", "b"] }]);
});

test("an unclosed quote is a fault of its row, in a small file and in a large one", () => {
  for (const rest of ["c\n", "c\n".repeat(2e6)])
    expect(rowsOf(`a\n"b\n${rest}`).at(-1)).toMatchObject({ number: 2, fault: expect.any(String) });
});
