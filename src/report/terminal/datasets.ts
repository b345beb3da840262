import { foundInWords } from "../../checks/dataset-words.ts";
import { asName, message } from "../../support/message.ts";
import { datasetFigureTexts, describeDatasetChanges, INTERVALS_EXPLAINED } from "../datasets.ts";
import type { Report } from "../report.ts";
import { line, type Style } from "./style.ts";

/** A paragraph for each hasher on each dataset. */
export function datasetParagraphs({ results, datasets }: Report, { dim, marks }: Style): string[][] {
  const paragraphs = datasets.map((each) => {
    const figures = datasetFigureTexts(each.result);
    const width = Math.max(...figures.map(({ label }) => label.length));
    const title = message`${asName(each.hasher)} on the dataset ${asName(each.dataset)} ${foundInWords(each.result)}`;
    return [
      `${marks[each.outcome]} ${line(title)}${each.outcome === "ungated" ? dim(", not gated") : ""}`,
      ...figures.map(({ label, value, interval }) => `    ${label.padEnd(width)}  ${value} ${dim(`(${interval})`)}`),
      ...describeDatasetChanges(each, results).map((text) => `  ${line(text)}`),
    ];
  });
  return paragraphs.length > 0 ? [...paragraphs, [dim(INTERVALS_EXPLAINED)]] : [];
}
