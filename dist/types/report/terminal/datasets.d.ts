import type { Report } from "../report.ts";
import { type Style } from "./style.ts";
/** A paragraph for each hasher on each dataset. */
export declare function datasetParagraphs({ results, datasets }: Report, { dim, marks }: Style): string[][];
